// The part of UIKit that layer code leans on. There are no controls, touches or constraints.
@_exported import QuartzCore
