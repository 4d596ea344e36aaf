// Usage: load LIBRARY SYMBOL. Binds all of the library's imports, and finds the symbol.

#include <dlfcn.h>
#include <stdio.h>

int main(int count, char **arguments) {
    void *library = count == 3 ? dlopen(arguments[1], RTLD_NOW) : NULL;
    if (library == NULL || dlsym(library, arguments[2]) == NULL) {
        fprintf(stderr, "%s\n", count == 3 ? dlerror() : "usage: load LIBRARY SYMBOL");
        return 1;
    }
    return 0;
}
