#include <sys/eventfd.h>

// How libdispatch lets an event loop serve the main queue. Foundation's run loop uses the same two.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);
