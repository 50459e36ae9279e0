/* Preloaded into RetroArch, whose netplay host would listen on every interface, to keep its sockets on loopback.
 * It finds no other machine either: a host would ask libretro's server for the list of cores. */

#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <string.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints, struct addrinfo **found) {
    if (name && strcmp(name, "127.0.0.1") != 0) return EAI_NONAME;
    return ((__typeof__(&getaddrinfo))dlsym(RTLD_NEXT, "getaddrinfo"))(name, service, hints, found);
}

int bind(int socket, __CONST_SOCKADDR_ARG wanted, socklen_t length) {
    union { struct sockaddr any; struct sockaddr_in v4; struct sockaddr_in6 v6; struct sockaddr_storage room; } address;
    memcpy(&address, wanted.__sockaddr__, length);
    if (address.any.sa_family == AF_INET) inet_pton(AF_INET, "127.0.0.1", &address.v4.sin_addr);
    if (address.any.sa_family == AF_INET6) inet_pton(AF_INET6, "::ffff:127.0.0.1", &address.v6.sin6_addr);
    return ((__typeof__(&bind))dlsym(RTLD_NEXT, "bind"))(socket, &address.any, length);
}
