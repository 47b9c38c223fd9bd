// Paints the changed rectangles, and hands only those to the page. SDL's own surface would copy the whole canvas.
#include <algorithm>
#include <vector>

#include "pearlwake/platform/screen.hpp"
#include "pearlwake/web/page.hpp"

namespace pearlwake::platform {
namespace {

std::uint32_t in_canvas_order(std::uint32_t pixel) {
    return 0xFF000000U | (pixel & 0xFF00U) | ((pixel >> 16U) & 0xFFU) | ((pixel & 0xFFU) << 16U);
}

class CanvasScreen : public Screen {
public:
    [[nodiscard]] Size size() const override { return {page_canvas_width(), page_canvas_height()}; }

    void show(const Frame& frame, std::span<const Rect> changed) override {
        if (picture_.size() != frame.size()) picture_ = Image(frame.size());
        const Surface target = picture_.edit();
        for (const Rect area : changed) {
            paint(frame, target, area);
            sent_.resize(std::max<std::size_t>(sent_.size(), area.area()));
            auto next = sent_.begin();
            for (int y = area.y; y < area.bottom(); ++y) {
                const std::uint32_t* row = target.row(y) + area.x;
                next = std::transform(row, row + area.width, next, in_canvas_order);
            }
            page_put_pixels(sent_.data(), area.x, area.y, area.width, area.height);
        }
    }

    Image capture(const Frame& frame) override { return to_image(frame); }

private:
    Image picture_;
    std::vector<std::uint32_t> sent_;
};

}  // namespace

std::unique_ptr<Screen> open_software_screen(SDL_Window* /*window*/) {
    return std::make_unique<CanvasScreen>();
}

// The browser already puts the canvas on the graphics card.
std::unique_ptr<Screen> open_gpu_screen(SDL_Window* /*window*/) {
    return nullptr;
}

}  // namespace pearlwake::platform
