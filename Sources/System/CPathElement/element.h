// It is declared in C so that it can stand in the types of C functions and blocks, as code that walks a path has it do.

/// One element of a path, as `CGPath.applyWithBlock(_:)` shows it. Read it through `type` and `points`.
typedef struct CGPathElement {
    int __type;
    void *_Nonnull __points;
} CGPathElement;
