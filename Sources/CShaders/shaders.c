#include "shaders.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

const char *const quire_layer_vert = (const char[]){
#embed "../../Shaders/layer.vert" suffix(, 0)
};

const char *const quire_layer_frag = (const char[]){
#embed "../../Shaders/layer.frag" suffix(, 0)
};

const char *const quire_varyings_glsl = (const char[]){
#embed "../../Shaders/varyings.glsl" suffix(, 0)
};

const char *const quire_outline_glsl = (const char[]){
#embed "../../Shaders/outline.glsl" suffix(, 0)
};

const char *const quire_blend_glsl = (const char[]){
#embed "../../Shaders/blend.glsl" suffix(, 0)
};

const char *const quire_screen_vert = (const char[]){
#embed "../../Shaders/screen.vert" suffix(, 0)
};

const char *const quire_blur_frag = (const char[]){
#embed "../../Shaders/blur.frag" suffix(, 0)
};

const char *const quire_shadow_frag = (const char[]){
#embed "../../Shaders/shadow.frag" suffix(, 0)
};

const char *const quire_recolor_frag = (const char[]){
#embed "../../Shaders/recolor.frag" suffix(, 0)
};

const char *const quire_present_frag = (const char[]){
#embed "../../Shaders/present.frag" suffix(, 0)
};
