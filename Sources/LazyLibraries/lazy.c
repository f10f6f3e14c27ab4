// Loads the libraries for windows, text, paths, photographs, archives and sketchbooks at their first use, which
// halves the time before `quire` reaches main().
//
// Each function in functions.def gets a stub of the same name, so the linker, told --as-needed, leaves its library
// out. Calling a function that is not listed, or building for another processor, just links the library as usual.
#if defined(__x86_64__)

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    // Where the stub jumps: first_call, until the function has been found.
    void *_Atomic address;
    const char *name;
    const char *library;
} Slot;

__attribute__((used)) static void *fill_slot(Slot *slot) {
    void *library = dlopen(slot->library, RTLD_LAZY);
    void *address = library ? dlsym(library, slot->name) : NULL;
    if (!address) {
        fprintf(stderr, "quire: %s; install the package that has it\n", dlerror());
        _exit(1);
    }
    return slot->address = address;
}

// Entered with the slot in r11. It keeps every register that can hold an argument, and the stack's alignment.
__asm__(".pushsection .text\n"
        "first_call:\n"
        ".irp register, rax, rdi, rsi, rdx, rcx, r8, r9\n push %\\register\n .endr\n"
        "sub $128, %rsp\n"
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n movaps %xmm\\n, 16 * \\n(%rsp)\n .endr\n"
        "mov %r11, %rdi\n"
        "call fill_slot\n"
        "mov %rax, %r11\n"
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n movaps 16 * \\n(%rsp), %xmm\\n\n .endr\n"
        "add $128, %rsp\n"
        ".irp register, r9, r8, rcx, rdx, rsi, rdi, rax\n pop %\\register\n .endr\n"
        "jmp *%r11\n"
        ".popsection");

// The stubs are hidden, so that the libraries' calls to each other do not come through them.
#define LAZY(library, ...)                                                                    \
    __asm__(".irp name, " #__VA_ARGS__ "\n"                                                   \
            ".pushsection .rodata\n 1: .asciz \"\\name\"\n 2: .asciz \"" library "\"\n"       \
            ".section .data\n .balign 8\n 3: .quad first_call, 1b, 2b\n"                      \
            ".section .text\n .globl \\name\n .hidden \\name\n .type \\name, @function\n"     \
            "\\name: lea 3b(%rip), %r11\n jmp *(%r11)\n"                                      \
            ".popsection\n .endr");
#include "functions.def"

#endif
