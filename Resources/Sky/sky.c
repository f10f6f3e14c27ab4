// Compiles the pictures into the binary, so that it needs no files beside it.
#include "sky.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char front[] = {
#embed "front.jpg"
};
static const unsigned char back[] = {
#embed "back.jpg"
};
static const unsigned char right[] = {
#embed "right.jpg"
};
static const unsigned char left[] = {
#embed "left.jpg"
};
static const unsigned char top[] = {
#embed "top.jpg"
};
static const unsigned char bottom[] = {
#embed "bottom.jpg"
};

QuireSkyPicture quire_sky_picture(int face) {
    static const QuireSkyPicture pictures[] = {
        {front, sizeof front}, {back, sizeof back}, {right, sizeof right},
        {left, sizeof left},   {top, sizeof top},   {bottom, sizeof bottom},
    };
    return pictures[face];
}
