#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <sys/eventfd.h>

// From glfw3native.h, which would also need the headers of Xrandr.
Display *glfwGetX11Display(void);
Window glfwGetX11Window(GLFWwindow *window);
