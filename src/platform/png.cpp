#include <SDL_endian.h>
#include <SDL_image.h>
#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/late_library.hpp"
#include "pearlwake/platform/quick_png.hpp"
#include "pearlwake/platform/sdl_surface.hpp"

namespace pearlwake::platform {
namespace {

LateLibrary sdl_image() {
    return LateLibrary({"libSDL2_image-2.0.so.0"}, LateLibrary::Afterwards::goes);
}

// The header is read first, because a small file can claim a picture that would fill the memory.
void check_png_header(const LateLibrary& library, SDL_RWops* stream, const std::string& file) {
    constexpr int size_offset = 16;
    if (stream == nullptr || PEARLWAKE_LATE(library, IMG_isPNG)(stream) == 0)
        throw InputError(file, "this is not a PNG picture");
    SDL_RWseek(stream, size_offset, RW_SEEK_SET);
    const std::uint32_t width = SDL_ReadBE32(stream);
    const std::uint32_t height = SDL_ReadBE32(stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    if (std::max(width, height) > max_picture_side) {
        throw InputError(file, fmt::format("the picture is {0} x {1} pixels, and the limit is {2} x {2}", width, height,
                                           max_picture_side));
    }
}

}  // namespace

Image decode_png(std::string_view bytes, const std::string& file) {
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    const LateLibrary library = sdl_image();
    check_png_header(library, stream.get(), file);
    const OwnedSurface surface(PEARLWAKE_LATE(library, IMG_LoadPNG_RW)(stream.get()));
    if (!surface) throw InputError(file, fmt::format("the picture is damaged ({})", SDL_GetError()));
    return to_image(*surface);
}

void save_png(const Image& image, const Path& path) {
    constexpr int most_pixels_to_pack_well = 1 << 20;
    if (image.bounds().area() > most_pixels_to_pack_well) {
        if (const std::optional<std::string> file = quick_png(image)) return write_atomically(path, *file);
    }
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    const LateLibrary library = sdl_image();
    if (PEARLWAKE_LATE(library, IMG_SavePNG_RW)(as_sdl_surface(image).get(), &stream, 0) != 0) {
        throw InputError(to_text(path), SDL_GetError());
    }
    write_atomically(path, bytes);
}

}  // namespace pearlwake::platform
