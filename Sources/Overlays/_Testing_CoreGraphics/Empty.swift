// Swift Testing imports a module of this name wherever it meets CoreGraphics, and fails if there is none.
