// A libretro frontend with no window, which plays the commands on its standard input and prints checksums.
// It is in C, with libretro's own header, so that it shares no declaration with the core.
//
// Usage: frontend CORE [--vfs] [--rgb565]
//
//   option KEY VALUE              sets a core option
//   load [FILE]                   loads content by its full path, or the built-in game
//   restore FILE, save FILE       loads or saves a state
//   run FRAMES B X Y B X Y        runs frames with these buttons and sticks on the two pads
//   report NAME                   prints the checksums of all since the last report

#define _FILE_OFFSET_BITS 64
#include <libretro.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Pictures and states take most of the time under an emulator. The sound of every frame counts.
enum { FRAMES_TO_A_SAMPLE = 25, LONGEST_LINE = 4096, MOST_OPTIONS = 32 };

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

// libretro's paths are UTF-8, which Windows takes only as UTF-16.
static const wchar_t *wide(const char *text) {
    static wchar_t result[LONGEST_LINE];
    MultiByteToWideChar(CP_UTF8, 0, text, -1, result, LONGEST_LINE);
    return result;
}

static char *full_path(const char *path, char *result) {
    wchar_t full[LONGEST_LINE];
    GetFullPathNameW(wide(path), LONGEST_LINE, full, NULL);
    return WideCharToMultiByte(CP_UTF8, 0, full, -1, result, LONGEST_LINE, NULL, NULL) ? result : NULL;
}

#define open_to_read(path) _wfopen(wide(path), L"rb")
#define open_library(path) LoadLibraryW(wide(path))
#define find_export(library, name) (void *)GetProcAddress(library, name)
#else
#include <dlfcn.h>
#define full_path realpath
#define open_to_read(path) fopen(path, "rb")
#define open_library(path) dlopen(path, RTLD_NOW)
#define find_export dlsym
#endif

static void *core;
#define CALL(name) ((__typeof__(name) *)find_export(core, #name))

static bool has_vfs, is_rgb565;
static unsigned vfs_reads;
static struct { char key[64], value[64]; } options[MOST_OPTIONS];
static bool have_options_changed;
static struct { int buttons, stick[2]; } pads[2];
static struct { unsigned frames, pictures, samples; uint64_t video, audio, state; } seen;
static uint32_t *state;
static size_t state_size;

static void require(bool holds, const char *what, const char *detail) {
    if (holds) return;
    fprintf(stderr, "frontend: %s %s\n", what, detail);
    exit(1);
}

// By words and not bytes, which is four times as quick under an emulator.
static void hash(uint64_t *sum, const void *data, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word = 0;
        if (size - at >= 4) memcpy(&word, (const char *)data + at, 4);
        else memcpy(&word, (const char *)data + at, size - at);
        *sum = (*sum + word + 1) * 0x9e3779b97f4a7c15;
        *sum ^= *sum >> 32;
    }
}

static struct retro_vfs_file_handle *vfs_open(const char *path, unsigned mode, unsigned hints) {
    return (void *)open_to_read(path);
}

static int vfs_close(struct retro_vfs_file_handle *file) { return fclose((FILE *)file); }

static int64_t vfs_size(struct retro_vfs_file_handle *file) {
    return fseeko((FILE *)file, 0, SEEK_END) ? -1 : ftello((FILE *)file);
}

// Like RetroArch's, it gives 0 and not the new position.
static int64_t vfs_seek(struct retro_vfs_file_handle *file, int64_t offset, int from) {
    return from == RETRO_VFS_SEEK_POSITION_START ? fseeko((FILE *)file, offset, SEEK_SET) : -1;
}

static int64_t vfs_read(struct retro_vfs_file_handle *file, void *buffer, uint64_t size) {
    vfs_reads++;
    return fread(buffer, 1, size, (FILE *)file);
}

// The core reports a caught panic or a failed read in its log and plays on, so an error there ends the run.
static void log_line(enum retro_log_level level, const char *format, ...) {
    if (level < RETRO_LOG_WARN) return;
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    require(level < RETRO_LOG_ERROR, "the core logged", "an error");
}

// The slot that holds this key, or else the first free one.
static int option_slot(const char *key) {
    int slot = 0;
    while (slot < MOST_OPTIONS && *options[slot].key && strcmp(options[slot].key, key)) slot++;
    require(slot < MOST_OPTIONS, "no room for the option", key);
    return slot;
}

static bool is_sampled(void) { return seen.frames % FRAMES_TO_A_SAMPLE == 0; }

static bool environment(unsigned command, void *data) {
    static struct retro_vfs_interface vfs = {
        .open = vfs_open, .close = vfs_close, .size = vfs_size, .seek = vfs_seek, .read = vfs_read};
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == (is_rgb565 ? RETRO_PIXEL_FORMAT_RGB565 : RETRO_PIXEL_FORMAT_XRGB8888);
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
        return *(bool *)data = true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = log_line;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = 2 | is_sampled();
        return true;
    case RETRO_ENVIRONMENT_GET_VFS_INTERFACE: {
        struct retro_vfs_interface_info *request = data;
        if (!has_vfs || request->required_interface_version > 1) return false;
        request->iface = &vfs;
        return true;
    }
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *variable = data;
        const char *value = options[option_slot(variable->key)].value;
        return (variable->value = *value ? value : NULL);
    }
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = have_options_changed;
        have_options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO: {
        const struct retro_system_av_info *info = data;
        printf("room for %ux%u, %.1f Hz, %.0f samples a second\n", info->geometry.max_width, info->geometry.max_height,
               info->timing.fps, info->timing.sample_rate);
        return true;
    }
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        return true;
    }
    return false;
}

static void video(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    if (!pixels) return;
    seen.pictures++;
    for (unsigned row = 0; row < height; row++)
        hash(&seen.video, (const char *)pixels + row * pitch, width * (is_rgb565 ? 2 : 4));
}

static size_t audio(const int16_t *samples, size_t frames) {
    seen.samples += frames;
    hash(&seen.audio, samples, frames * 4);
    return frames;
}

static void poll_input(void) {}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
    if (device == RETRO_DEVICE_JOYPAD) return pads[port].buttons >> id & 1;
    return device == RETRO_DEVICE_ANALOG && index == RETRO_DEVICE_INDEX_ANALOG_LEFT ? pads[port].stick[id] : 0;
}

static void serialize(void) { require(CALL(retro_serialize)(state, state_size), "the core gave", "no state"); }

static void sample_state(void) {
    serialize();
    hash(&seen.state, state, state_size);
}

static void set_option(const char *line) {
    char key[64];
    require(sscanf(line, "%63s", key) == 1, "bad option:", line);
    int slot = option_slot(key);
    require(sscanf(line, "%63s %63s", options[slot].key, options[slot].value) == 2, "bad option:", line);
    have_options_changed = true;
}

static void load(const char *file) {
    char path[LONGEST_LINE];
    struct retro_game_info game = {.path = *file ? full_path(file, path) : NULL};
    require(!*file || game.path, "cannot find", file);
    CALL(retro_unload_game)();
    require(CALL(retro_load_game)(*file ? &game : NULL), "the core refused", file);
}

static void restore(const char *path) {
    FILE *file = fopen(path, "rb");
    require(file && fread(state, state_size, 1, file) && !fclose(file), "cannot read", path);
    require(CALL(retro_unserialize)(state, state_size), "the core refused", path);
}

static void save(const char *path) {
    serialize();
    FILE *file = fopen(path, "wb");
    require(file && fwrite(state, state_size, 1, file) && !fclose(file), "cannot write", path);
}

static void run(const char *line) {
    int frames, count = sscanf(line, "%d %d %d %d %d %d %d", &frames, &pads[0].buttons, &pads[0].stick[0],
                               &pads[0].stick[1], &pads[1].buttons, &pads[1].stick[0], &pads[1].stick[1]);
    require(count == 7, "bad input:", line);
    for (; frames > 0; frames--, seen.frames++) {
        CALL(retro_run)();
        if (is_sampled()) sample_state();
    }
}

static void report(const char *name) {
    require(seen.pictures && seen.samples, "no picture or no sound in", name);
    sample_state();
    hash(&seen.state, CALL(retro_get_memory_data)(RETRO_MEMORY_SAVE_RAM),
         CALL(retro_get_memory_size)(RETRO_MEMORY_SAVE_RAM));
    printf("%s: %u frames, video %016llx, audio %016llx, state %016llx\n", name, seen.frames,
           (unsigned long long)seen.video, (unsigned long long)seen.audio, (unsigned long long)seen.state);
    memset(&seen, 0, sizeof seen);
}

static void obey(char *line) {
    static const struct { const char *name; void (*act)(const char *); } commands[] = {
        {"option", set_option}, {"load", load}, {"restore", restore}, {"save", save}, {"run", run}, {"report", report}};
    line[strcspn(line, "\n")] = 0;
    char *rest = line + strcspn(line, " ");
    if (*rest) *rest++ = 0;
    for (size_t at = 0; at < sizeof commands / sizeof *commands; at++)
        if (!strcmp(line, commands[at].name)) return commands[at].act(rest);
    require(false, "unknown command:", line);
}

int main(int count, char **arguments) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    require(count > 1, "usage:", "frontend CORE [--vfs] [--rgb565]");
    for (int at = 2; at < count; at++) {
        has_vfs |= !strcmp(arguments[at], "--vfs");
        is_rgb565 |= !strcmp(arguments[at], "--rgb565");
    }
    char line[LONGEST_LINE];
    core = full_path(arguments[1], line) ? open_library(line) : NULL;
    require(core, "cannot load", arguments[1]);

    CALL(retro_set_environment)(environment);
    CALL(retro_set_video_refresh)(video);
    CALL(retro_set_audio_sample_batch)(audio);
    CALL(retro_set_input_poll)(poll_input);
    CALL(retro_set_input_state)(input);
    CALL(retro_init)();
    state = malloc(state_size = CALL(retro_serialize_size)());
    while (fgets(line, sizeof line, stdin)) obey(line);
    CALL(retro_unload_game)();
    CALL(retro_deinit)();
    require(!has_vfs || vfs_reads, "the core did not use", "the VFS");
    return 0;
}
