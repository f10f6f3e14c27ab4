// libpng reports errors by longjmp, which must not cross Swift's frames. So the calls to it are made here.
#include <png.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t count;
    char complaint[128];
} QuirePNGSource;

static inline void quire_png_fail(png_structp png, png_const_charp message) {
    QuirePNGSource *source = png_get_error_ptr(png);
    snprintf(source->complaint, sizeof source->complaint, "%s", message);
    png_longjmp(png, 1);
}

static inline void quire_png_ignore(png_structp png, png_const_charp message) {}

static inline void quire_png_take(png_structp png, png_bytep bytes, size_t count) {
    QuirePNGSource *source = png_get_io_ptr(png);
    if (count > source->count) png_error(png, "it is cut short");
    memcpy(bytes, source->bytes, count);
    source->bytes += count;
    source->count -= count;
}

/// Fills `pixels`, which has the size that the header gives, with blue, green, red and straight alpha bytes.
static inline bool quire_png_read(QuirePNGSource *source, uint32_t *pixels) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, source, quire_png_fail, quire_png_ignore);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        png_destroy_read_struct(&png, NULL, NULL);
        return false;
    }
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_read_struct(&png, &info, NULL);
        return false;
    }
    png_set_read_fn(png, source, quire_png_take);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and profiles are not used, and may unpack to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_filler(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < height; y++) png_read_row(png, (png_bytep)(pixels + y * width), NULL);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return true;
}
