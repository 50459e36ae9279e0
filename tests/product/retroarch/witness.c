/* A libretro core that passes every call on to ~/core.so, and writes what happens to ~/journal:
 *
 *     load STATE
 *     run FROM TO PAD1 PAD2 VIDEO AUDIO STICK1 STICK2 MOTOR1 MOTOR2
 *
 * A state goes by the CRC-32 in its header, and output by its own CRC-32, or 0 if there was none.
 * A stick is its sideways tilt as the core read it, and a motor is the strong one after the frame.
 * With WITNESS_DRIFTS set it is a broken core, which now and then loses a frame. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/sendfile.h>

unsigned long crc32(unsigned long crc, const void *bytes, unsigned length);

enum { STATE_SIZE = 256 << 10, STATE_CRC_OFFSET = 12, JOYPAD = 1, JOYPAD_MASK = 256 };
enum { ANALOG = 5, LEFT_STICK = 0, ANALOG_X = 0, GET_RUMBLE_INTERFACE = 23, STRONG_MOTOR = 0 };

static void *core;
static int journal;

/* Run-ahead loads a second copy of this library, so each copy needs a core of its own. */
__attribute__((constructor)) static void load_core(void) {
    char path[PATH_MAX];
    int home = open(getenv("HOME"), O_DIRECTORY), original = openat(home, "core.so", O_RDONLY);
    int copy = memfd_create("core", 0);
    while (sendfile(copy, original, NULL, INT_MAX) > 0) {}
    snprintf(path, sizeof path, "/proc/self/fd/%d", copy);
    core = dlopen(path, RTLD_NOW);
    journal = openat(home, "journal", O_WRONLY | O_APPEND);
    if (!core || journal < 0) abort();
}

#define CORE(name) ((__typeof__(&name))dlsym(core, #name))
#define PASS(result, name, parameters, ...) result name parameters { return CORE(name)(__VA_ARGS__); }

PASS(unsigned, retro_api_version, (void))
PASS(void, retro_set_audio_sample, (void *callback), callback)
PASS(void, retro_set_input_poll, (void *callback), callback)
PASS(void, retro_init, (void))
PASS(void, retro_deinit, (void))
PASS(void, retro_get_system_info, (void *info), info)
PASS(void, retro_get_system_av_info, (void *info), info)
PASS(void, retro_set_controller_port_device, (unsigned port, unsigned device), port, device)
PASS(void, retro_reset, (void))
PASS(size_t, retro_serialize_size, (void))
PASS(bool, retro_serialize, (void *state, size_t size), state, size)
PASS(void, retro_cheat_reset, (void))
PASS(void, retro_cheat_set, (unsigned index, bool enabled, void *code), index, enabled, code)
PASS(bool, retro_load_game, (void *game), game)
PASS(bool, retro_load_game_special, (unsigned kind, void *games, size_t count), kind, games, count)
PASS(void, retro_unload_game, (void))
PASS(unsigned, retro_get_region, (void))
PASS(void *, retro_get_memory_data, (unsigned id), id)
PASS(size_t, retro_get_memory_size, (unsigned id), id)

static struct frame { unsigned pads[2], video, audio, sticks[2]; } frame;
static unsigned motors[2];
static bool (*environment)(unsigned, void *);
static void (*refresh)(const void *, unsigned, unsigned, size_t);
static size_t (*play)(const int16_t *, size_t);
static int16_t (*read_input)(unsigned, unsigned, unsigned, unsigned);

static void see(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    if (pixels) frame.video = crc32(0, pixels, height * pitch);
    refresh(pixels, width, height, pitch);
}

static size_t hear(const int16_t *samples, size_t count) {
    frame.audio = crc32(frame.audio, samples, 4 * count);
    play(samples, count);
    return count;
}

static int16_t feel(unsigned port, unsigned device, unsigned index, unsigned id) {
    int16_t value = read_input(port, device, index, id);
    if (device == JOYPAD && port < 2) frame.pads[port] |= id == JOYPAD_MASK ? (uint16_t)value : (value != 0) << id;
    if (device == ANALOG && index == LEFT_STICK && id == ANALOG_X && port < 2) frame.sticks[port] = (uint16_t)value;
    return value;
}

static bool shake(unsigned port, unsigned motor, uint16_t strength) {
    if (motor == STRONG_MOTOR && port < 2) motors[port] = strength;
    return true;
}

static bool answer(unsigned command, void *data) {
    if (command != GET_RUMBLE_INTERFACE) return environment(command, data);
    *(void **)data = shake;
    return true;
}

void retro_set_environment(void *callback) {
    environment = callback;
    CORE(retro_set_environment)(answer);
}

void retro_set_video_refresh(void *callback) {
    refresh = callback;
    CORE(retro_set_video_refresh)(see);
}

void retro_set_audio_sample_batch(void *callback) {
    play = callback;
    CORE(retro_set_audio_sample_batch)(hear);
}

void retro_set_input_state(void *callback) {
    read_input = callback;
    CORE(retro_set_input_state)(feel);
}

static unsigned present_state(void) {
    static uint32_t state[STATE_SIZE / 4];
    if (!retro_serialize(state, sizeof state)) abort();
    return state[STATE_CRC_OFFSET / 4];
}

static bool has_loaded;

bool retro_unserialize(void *state, size_t size) {
    has_loaded = true;
    if (!CORE(retro_unserialize)(state, size)) abort();
    dprintf(journal, "load %u\n", present_state());
    return true;
}

void retro_run(void) {
    static unsigned runs;
    /* RetroArch gives up checksums if the very first one differs, so the drift starts well after joining. */
    if (getenv("WITNESS_DRIFTS") && has_loaded && ++runs > 200 && runs % 37 == 0) return;
    unsigned from = present_state();
    frame = (struct frame){0};
    CORE(retro_run)();
    dprintf(journal, "run %u %u %u %u %u %u %u %u %u %u\n", from, present_state(), frame.pads[0], frame.pads[1],
            frame.video, frame.audio, frame.sticks[0], frame.sticks[1], motors[0], motors[1]);
}
