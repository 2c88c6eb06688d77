#include "sdl/window.hpp"

#include <SDL_image.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include "app/app.hpp"
#include "platform/disk.hpp"
#include "platform/process.hpp"
#include "render/inventory.hpp"
#include "sdl/devices.hpp"
#include "sdl/gpu.hpp"
#include "sdl/images.hpp"
#include "sdl/rasteriser.hpp"
#include "sdl/speaker.hpp"
#include "sdl/system.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

using Time = std::chrono::steady_clock;
using Window = Owned<SDL_Window, SDL_DestroyWindow>;

/// With nothing moving, the loop wakes only this often, to look for saved files and signals.
constexpr std::chrono::milliseconds idle_frame_time(20);

class Video {
public:
    Video() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");  // Otherwise a composition is cut at 32 bytes.
        SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
        SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");  // Or Windows would stretch and blur the picture.
        const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
        const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
        // SDL falls back to a driver that shows nothing, and the game would then wait unseen.
        const bool unseen =
            (driver == "offscreen" || driver == "dummy" || driver == "evdev") && environment("SDL_VIDEODRIVER").empty();
        if (started && !unseen) {
            SDL_StopTextInput();  // SDL starts with it on.
            return;
        }
        SDL_Quit();
        throw std::runtime_error(
            "there is no display to open a window on: run this from a desktop, or set DISPLAY. "
            "The commands check, simulate, shot, solve and verify need none");
    }
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

/// Without a GPU, SDL's "accelerated" renderer is OpenGL done in software: several times slower than a `Raster`,
/// and larger. SDL cannot tell, so a hidden window is opened to ask OpenGL for its name.
bool opengl_is_emulated() {
    const Window probe(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    const Owned<void, SDL_GL_DeleteContext> context(probe ? SDL_GL_CreateContext(probe.get()) : nullptr);
    if (!context) return false;
    const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const auto* name = reinterpret_cast<const char*>(get_string != nullptr ? get_string(GL_RENDERER) : nullptr);
    return name != nullptr && std::ranges::any_of(std::array{"llvmpipe", "softpipe", "Software", "GDI Generic"},
                                                  [&](const char* word) { return SDL_strstr(name, word) != nullptr; });
}

/// On Wayland, SDL has no way to show pixels but through OpenGL.
bool should_draw_with_a_gpu() {
    if (const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER)) return std::string_view(chosen) != "software";
    const Video video;
    return std::string_view(SDL_GetCurrentVideoDriver()) == "wayland" || !opengl_is_emulated();
}

/// A title bar must not push the foot of the window off a small desktop. Its height is only known once it is there.
void leave_room_for_the_frame(SDL_Window* window) {
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0) return;
    int top = 0, bottom = 0, width = 0, height = 0;
    SDL_GetWindowBordersSize(window, &top, nullptr, &bottom, nullptr);
    SDL_GetWindowSize(window, &width, &height);
    const int most = room.h - top - bottom;
    if (height <= most) return;
    SDL_SetWindowSize(window, width * most / height, most);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, room.y + top);
}

WindowSize size_to_open_at(WindowSize remembered) {
    SDL_Rect room{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &room);
    if (remembered != WindowSize{}) return {std::min(remembered.w, room.w), std::min(remembered.h, room.h)};
    // On a very large desktop, twice the usual size; on a small one, whatever fits.
    const float scale = canvas_scale(static_cast<float>(room.w), static_cast<float>(room.h)) >= 2.5F ? 2 : 1;
    return {std::min(room.w, static_cast<int>(screen.w * scale)), std::min(room.h, static_cast<int>(screen.h * scale))};
}

/// Hidden until it has a renderer: SDL replaces a window to give it OpenGL, and the first would flash up and go.
Window open_window(const App& app) {
    const WindowSize size = size_to_open_at(app.profile.settings.window);
    Window window(
        made(SDL_CreateWindow(WindowWishes{}.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w,
                              size.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
             "open a window"));
    SDL_SetWindowMinimumSize(window.get(), 320, 320);
    if (const Image icon{IMG_Load((app.data / "assets/icon.svg").string().c_str())})
        SDL_SetWindowIcon(window.get(), icon.get());
    return window;
}

/// Null if the game is to paint the window's pixels itself.
std::unique_ptr<Gpu> open_gpu(SDL_Window* window, bool wanted) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Renderer renderer(wanted ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)
                             : nullptr);
    if (renderer) return std::make_unique<Gpu>(std::move(renderer));
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return nullptr;
}

/// Vsync can claim to be on and not wait, so the loop keeps its own pace too.
Time::duration frame_time(SDL_Window* window, const Gpu* gpu) {
    if (gpu == nullptr) return std::chrono::nanoseconds(1'000'000'000 / ticks_per_second);
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window)), &mode);
    // A little fast, so that a vsync which does wait is the one that sets the pace.
    return std::chrono::nanoseconds(1'000'000'000 /
                                    ((mode.refresh_rate > 0 ? mode.refresh_rate : ticks_per_second) + 1));
}

int width_in_pixels(SDL_Window* window) {
    int w = 0, h = 0;
    SDL_GetWindowSizeInPixels(window, &w, &h);
    return w;
}

SDL_Surface& pixels_of(SDL_Window* window) { return *made(SDL_GetWindowSurface(window), "draw in the window"); }

Point size_of(SDL_Window* window) {
    int w = 0, h = 0;
    SDL_GetWindowSize(window, &w, &h);
    return {static_cast<float>(std::max(w, 1)), static_cast<float>(std::max(h, 1))};
}

/// Gives the canvas the window's shape, and the density of its display.
void begin_frame(SDL_Window* window, int pixels_wide, SdlRasteriser& rasteriser, Canvas& canvas) {
    canvas.area = canvas_area(size_of(window).x, size_of(window).y);
    rasteriser.begin(canvas, static_cast<float>(std::max(pixels_wide, 1)) / canvas.area.w);
}

/// Readies the first frame's pictures by painting it on nothing, while the other process is still asking after a GPU.
void rasterise_ahead(SDL_Window* window, App& app, SdlRasteriser& rasteriser, Painter& painter, Canvas& canvas) {
    begin_frame(window, width_in_pixels(window), rasteriser, canvas);
    app.fit_to(canvas);
    app.update(0);
    app.draw(canvas);
    Raster nothing_at_all(nullptr, 0, 0, 0);
    painter.paint(canvas, nothing_at_all);
}

void present(SDL_Window* window, Gpu* gpu, Painter& painter, const Canvas& canvas) {
    if (gpu == nullptr) {
        paint_on(pixels_of(window), painter, canvas);
        SDL_UpdateWindowSurface(window);
        return;
    }
    gpu->clear();
    painter.paint(canvas, *gpu);
    gpu->present();
}

FrameInput poll_events(SDL_Window* window, Devices& devices, Gpu* gpu) {
    FrameInput frame;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        int w = 0, h = 0;
        SDL_GetWindowSize(window, &w, &h);
        devices.translate(event, {static_cast<float>(w), static_cast<float>(h)},
                          [&](const Input& input) { frame.inputs.push_back(input); });
        // The keyboard would otherwise stay with the window that the file was dragged from.
        if (event.type == SDL_DROPFILE) SDL_RaiseWindow(window);
        const bool textures_lost = event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET;
        if (textures_lost && gpu != nullptr) gpu->forget();
        frame.must_draw |= textures_lost || event.type == SDL_WINDOWEVENT;
        const bool resized = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED;
        if (resized && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) == 0)
            frame.resized = {std::clamp(w, 1, WindowSize::most), std::clamp(h, 1, WindowSize::most)};
    }
    frame.minimised = (SDL_GetWindowFlags(window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
    return frame;
}

void place_candidates(SDL_Window* window, Rect caret) {
    const float scale = canvas_scale(size_of(window).x, size_of(window).y);
    SDL_Rect rect{static_cast<int>(caret.x * scale), static_cast<int>(caret.y * scale), 1,
                  static_cast<int>(caret.h * scale)};
    SDL_SetTextInputRect(&rect);
}

void apply_wishes(SDL_Window* window, const WindowWishes& before, const WindowWishes& now) {
    if (now.title != before.title) SDL_SetWindowTitle(window, now.title.c_str());
    if (now.full_screen != before.full_screen)
        SDL_SetWindowFullscreen(window, now.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (now.text_input != before.text_input) now.text_input ? SDL_StartTextInput() : SDL_StopTextInput();
    if (now.pointer != before.pointer) SDL_ShowCursor(now.pointer ? SDL_ENABLE : SDL_DISABLE);
    if (now.screensaver != before.screensaver) now.screensaver ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
}

}  // namespace

void run_in_window(App& app, const std::function<bool()>& stop) {
    // Asking an emulated OpenGL its name loads a compiler of 60 MB, which cannot be unloaded.
    const std::function<bool()> has_gpu = ask_in_another_process(should_draw_with_a_gpu);
    // This sizes the window by the display's density. With no GPU, SDL would then show only a corner of it.
    if (std::string_view(SDL_GetPlatform()) == "Windows" && has_gpu()) SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    const Video video;
    SdlRasteriser rasteriser(app.data / "assets/sprites");
    Painter painter(rasteriser);
    Canvas canvas;
    app.host.key_name = key_name;
    const Window window = open_window(app);
    rasterise_ahead(window.get(), app, rasteriser, painter, canvas);
    const std::unique_ptr<Gpu> gpu = open_gpu(window.get(), has_gpu());
    SDL_ShowWindow(window.get());
    Devices devices;
    std::optional<Speaker> speaker;
    WindowWishes wishes{.full_screen = app.profile.settings.full_screen};
    apply_wishes(window.get(), {}, wishes);
    const std::string inventory_file = environment("COINCOOP_INVENTORY");

    Time::time_point last = Time::now(), deadline = last;
    while (!app.is_done() && !stop()) {
        FrameInput input = poll_events(window.get(), devices, gpu.get());
        input.must_draw |= !speaker;  // It starts after the first frame.
        const Time::time_point now = Time::now();
        input.seconds = std::chrono::duration<double>(now - std::exchange(last, now)).count();
        input.now = [] { return std::chrono::duration<double>(Time::now().time_since_epoch()).count(); };
        begin_frame(window.get(), gpu ? width_in_pixels(window.get()) : pixels_of(window.get()).w, rasteriser, canvas);

        const FrameOutput output = run_frame(app, input, canvas);

        if (output.drawn) present(window.get(), gpu.get(), painter, canvas);
        for (const std::string& fault : rasteriser.take_faults()) app.warn(fault);
        apply_wishes(window.get(), std::exchange(wishes, output.window), output.window);
        if (wishes.text_input && output.drawn) place_candidates(window.get(), wishes.text_caret);
        if (output.copied && SDL_SetClipboardText(output.copied->c_str()) != 0) app.warn(SDL_GetError());
        if (output.drawn && !inventory_file.empty()) {
            const std::string error =
                write_file(inventory_file, inventory(canvas, size_of(window.get()).x / canvas.area.w));
            if (!error.empty()) app.warn(std::string(inventory_file).append(": ").append(error));
        }
        if (!speaker) {
            // Sound and gamepads can be slow to start, so they wait for the first frame.
            speaker.emplace(app.data / "assets/music");
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
            if (!wishes.full_screen) leave_room_for_the_frame(window.get());
            last = Time::now();
        }
        for (const Rumble& shake : output.rumbles) devices.rumble(shake.device, shake.strength, shake.milliseconds);
        speaker->play(output.audio);
        for (const std::string& fault : speaker->take_faults()) app.warn(fault);

        const Time::duration pace = output.idle ? idle_frame_time : frame_time(window.get(), gpu.get());
        deadline = std::max(deadline + pace, Time::now() - pace);
        std::this_thread::sleep_until(deadline);
    }
    app.quit();
}

namespace {

std::string as_png(SDL_Surface* surface) {
    std::string png;
    const Owned<SDL_RWops, SDL_FreeRW> stream(made(SDL_AllocRW(), "make the picture"));
    stream->hidden.unknown.data1 = &png;
    stream->write = [](SDL_RWops* self, const void* bytes, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(bytes), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(surface, stream.get(), 0) != 0)
        throw std::runtime_error(std::string("cannot make a PNG: ") + SDL_GetError());
    return png;
}

}  // namespace

std::string take_picture(Rect area, float density, const std::function<void(Canvas&)>& draw) {
    const auto pixels = [&](float size) { return std::max(1, static_cast<int>(std::lround(size * density))); };
    const Image surface = blank_image(pixels(area.w), pixels(area.h));
    SdlRasteriser rasteriser(data_folder() / "assets/sprites");
    Painter painter(rasteriser);
    Canvas canvas{.area = area};
    rasteriser.begin(canvas, density);
    draw(canvas);
    paint_on(*surface, painter, canvas);
    for (const std::string& fault : rasteriser.take_faults())
        std::fprintf(stderr, "coincoop: warning: %s\n", printable(fault).c_str());
    return as_png(surface.get());
}

}  // namespace coop
