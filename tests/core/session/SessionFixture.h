#pragma once

#include "core/session/LivePreview.h"
#include "tests/support/Rendering.h"

namespace lampwork::test {

/// A document and its paused, 96x72 live preview.
class SessionFixture {
public:
    /// If `scheduler` is null, uses one that all fixtures share.
    explicit SessionFixture(const QStringList& inputs, EngineScheduler* scheduler = nullptr);
    /// Creates a full-screen fragment shader with `declarations`, from line 2, that outputs the vec3 expression
    /// `color`.
    SessionFixture(const QByteArray& declarations, const QByteArray& color);

    TestDirectory temporaryDirectory;
    Document document;
    LivePreview preview;

    const Preset& preset() const { return document.preset(); }
    /// Returns the image of the final frame.
    QImage waitForFinalFrame();
    QColor getCenterColor() { return getCenterPixel(waitForFinalFrame()); }
    /// Replaces the first occurrence of `oldText` in the source of `stage`.
    void replaceSourceText(const QByteArray& oldText, const QByteArray& newText, Stage stage = Stage::Fragment);
    void saveAndReopen();

private:
    void startPreview();
};

} // namespace lampwork::test
