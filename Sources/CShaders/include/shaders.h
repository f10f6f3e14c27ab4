// The text of each shader, compiled into the binary.

/// A file of Shaders/ or of the software profile, by its name. Null if there is none.
const char *_Nullable quire_shader(const char *_Nonnull name);
