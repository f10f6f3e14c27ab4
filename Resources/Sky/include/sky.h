#include <stddef.h>

/// The bytes of a JPEG file.
typedef struct {
    const unsigned char *_Nonnull bytes;
    size_t count;
} QuireSkyPicture;

/// Faces 0 to 5 are the front, back, right, left, top and bottom.
QuireSkyPicture quire_sky_picture(int face);
