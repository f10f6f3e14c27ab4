// Swift Testing imports a module of this name wherever it meets UIKit, and fails if there is none.
