// Paints whole frames on the graphics card, with a texture for each image in use.
#include <SDL_hints.h>
#include <SDL_render.h>

#include <unordered_map>

#include "pearlwake/platform/owned.hpp"
#include "pearlwake/platform/screen.hpp"

namespace pearlwake::platform {
namespace {

using OwnedRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

class GpuScreen : public Screen {
public:
    explicit GpuScreen(OwnedRenderer renderer) : renderer_(std::move(renderer)) {
        SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    }

    [[nodiscard]] Size size() const override {
        Size size{1, 1};
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        return size;
    }

    void show(const Frame& frame, std::span<const Rect> /*changed*/) override {
        render(frame);
        SDL_RenderPresent(renderer_.get());
    }

    Image capture(const Frame& frame) override {
        render(frame);
        Image image(size());
        const Surface target = image.edit();
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, target.pixels, target.pitch * 4);
        return image;
    }

    void reset() override {
        textures_.clear();
        pixels_added_ = 0;
    }

    void fill(Rect area, Rgba colour) {
        const SDL_Rect to{area.x, area.y, area.width, area.height};
        SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(renderer_.get(), &to);
    }

    void copy(Rect area, const Image& image, int x, int y) { blend(area, image, x, y, white); }

    void blend(Rect area, const Image& image, int x, int y, Rgba tint) {
        SDL_Texture* texture = texture_of(image);
        const SDL_Rect from{x, y, area.width, area.height};
        const SDL_Rect to{area.x, area.y, area.width, area.height};
        SDL_SetTextureColorMod(texture, tint.red, tint.green, tint.blue);
        SDL_SetTextureAlphaMod(texture, tint.alpha);
        SDL_RenderCopy(renderer_.get(), texture, &from, &to);
    }

private:
    struct Texture {
        Owned<SDL_Texture, SDL_DestroyTexture> handle;
        std::uint64_t last_used = 0;
    };
    static constexpr std::int64_t pixels_between_sweeps = 8'000'000;

    void render(const Frame& frame) {
        if (pixels_added_ > pixels_between_sweeps) {
            std::erase_if(textures_, [&](const auto& entry) { return entry.second.last_used != frames_; });
            pixels_added_ = 0;
        }
        ++frames_;
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
        SDL_RenderClear(renderer_.get());
        frame.paint(*this, frame.bounds());
    }

    SDL_Texture* texture_of(const Image& image) {
        Texture& texture = textures_[image.stamp()];
        if (texture.last_used == 0) {
            texture.handle.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                                   image.width(), image.height()));
            SDL_UpdateTexture(texture.handle.get(), nullptr, image.row(0), image.width() * 4);
            SDL_SetTextureBlendMode(texture.handle.get(), SDL_BLENDMODE_BLEND);
            pixels_added_ += image.bounds().area();
        }
        texture.last_used = frames_;
        return texture.handle.get();
    }

    OwnedRenderer renderer_;
    std::unordered_map<std::uint64_t, Texture> textures_;
    std::uint64_t frames_ = 0;
    std::int64_t pixels_added_ = 0;
};

}  // namespace

std::unique_ptr<Screen> open_gpu_screen(SDL_Window* window) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    OwnedRenderer renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    if (!renderer) return nullptr;
    return std::make_unique<GpuScreen>(std::move(renderer));
}

}  // namespace pearlwake::platform
