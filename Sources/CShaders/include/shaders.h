// The files in Shaders/, as strings.

#pragma clang assume_nonnull begin
extern const char *const quire_layer_vert;
extern const char *const quire_layer_frag;
extern const char *const quire_varyings_glsl;
extern const char *const quire_outline_glsl;
extern const char *const quire_blend_glsl;
extern const char *const quire_screen_vert;
extern const char *const quire_blur_frag;
extern const char *const quire_shadow_frag;
extern const char *const quire_recolor_frag;
extern const char *const quire_present_frag;
#pragma clang assume_nonnull end
