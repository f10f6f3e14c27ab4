// Watches Quire's OpenGL calls by swapping libepoxy's function pointers, prints their counts as JSON at exit, and makes
// llvmpipe behave as other drivers may.
//     cc -shared -fPIC -O1 spy.c -o spy.so -lepoxy -ldl && SPY_GPU=1 LD_PRELOAD=./spy.so quire render ...
// SPY_GPU=1         GL_RENDERER no longer names a software driver.
// SPY_POISON=1      New textures hold noise, as a GPU's may.
// SPY_LOSE=N        The context is lost after N draws.
// SPY_PURGE=N       All textures are lost after N draws, and the context lives on.
// SPY_OLD_GPU=1     The first display that is asked for a context has no OpenGL 3.3.
#include <dlfcn.h>
#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static long draws, waits, queries, resets;
static GLenum pendingReset;

static void *real(const char *name) {
    static void *gl, *egl;
    if (!gl) gl = dlopen("libOpenGL.so.0", RTLD_LAZY) ?: dlopen("libGL.so.1", RTLD_LAZY);
    if (!egl) egl = dlopen("libEGL.so.1", RTLD_LAZY);
    return dlsym(name[0] == 'e' ? egl : gl, name);
}

#define REAL(f) ({ static __typeof__(epoxy_##f) p; if (!p) p = real(#f); p; })

static int isDue(const char *variable) { return getenv(variable) && atol(getenv(variable)) == draws; }

static void countDraw(void) {
    draws++;
    if (!isDue("SPY_LOSE") && !isDue("SPY_PURGE")) return;
    pendingReset = isDue("SPY_LOSE") ? GL_UNKNOWN_CONTEXT_RESET_ARB : GL_PURGED_CONTEXT_RESET_NV;
    for (GLuint texture = 1; texture < 1000; texture++) REAL(glDeleteTextures)(1, &texture);
}

#define WATCH(f, tally, parameters, arguments) \
    static void watch_##f parameters { \
        static __typeof__(epoxy_##f) next; \
        (next = next ?: real(#f)) arguments; \
        tally; \
    } \
    __attribute__((constructor)) static void swap_##f(void) { epoxy_##f = watch_##f; }

WATCH(glDrawArrays, countDraw(), (GLenum m, GLint f, GLsizei c), (m, f, c))
WATCH(glDrawArraysInstanced, countDraw(), (GLenum m, GLint f, GLsizei c, GLsizei n), (m, f, c, n))
WATCH(glDrawElementsBaseVertex, countDraw(), (GLenum m, GLsizei c, GLenum t, const void *i, GLint b), (m, c, t, i, b))
WATCH(glFinish, waits++, (void), ())
WATCH(glGetIntegerv, queries++, (GLenum n, GLint *v), (n, v))

static const GLubyte *getString(GLenum name) {
    return name == GL_RENDERER && getenv("SPY_GPU") ? (const GLubyte *)"Some GPU" : REAL(glGetString)(name);
}

static void texImage(GLenum t, GLint l, GLint i, GLsizei w, GLsizei h, GLint b, GLenum f, GLenum k, const void *p) {
    size_t count = 4ul * w * h;  // enough for four floats a texel
    unsigned *noise = !p && getenv("SPY_POISON") ? malloc(4 * count) : NULL, seed = 1;
    for (size_t n = 0; noise && n < count; n++) noise[n] = seed = seed * 1664525 + 1013904223;
    REAL(glTexImage2D)(t, l, i, w, h, b, f, k, noise ?: p);
    free(noise);
}

static GLenum resetStatus(void) {
    GLenum status = pendingReset;
    resets += status != GL_NO_ERROR;
    pendingReset = GL_NO_ERROR;
    return status;
}

static EGLContext createContext(EGLDisplay display, EGLConfig config, EGLContext shared, const EGLint *attributes) {
    static EGLDisplay first;
    if (!first) first = display;
    return display == first && getenv("SPY_OLD_GPU") ? EGL_NO_CONTEXT : REAL(eglCreateContext)(display, config, shared, attributes);
}

__attribute__((constructor)) static void start(void) {
    epoxy_glGetString = getString;
    epoxy_glTexImage2D = texImage;
    epoxy_glGetGraphicsResetStatusARB = resetStatus;
    epoxy_eglCreateContext = createContext;
}

__attribute__((destructor)) static void report(void) {
    if (!draws) return;
    fprintf(stderr, "{\"draws\": %ld, \"waits\": %ld, \"queries\": %ld, \"resets\": %ld}\n", draws, waits, queries, resets);
}

// `quire render` leaves by _exit.
void _exit(int status) {
    report();
    for (;;) syscall(SYS_exit_group, status);
}
