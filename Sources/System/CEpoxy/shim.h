#include <epoxy/egl.h>
#include <epoxy/gl.h>
