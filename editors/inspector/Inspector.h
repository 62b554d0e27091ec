#pragma once

#include "core/base/Diagnostic.h"
#include "editors/inspector/rows/Row.h"

#include <QWidget>

class QTabWidget;

namespace lampwork {

class AssetSelector;
class LivePreview;
class RowList;
class InspectorModel;

/// Edits the selected draw call: its uniforms, tessellation, bones and scene.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// addPage() returns further values.
    enum class Page { Uniforms, Tessellation, Bones, Scene };

    Inspector(Document& document, LivePreview& preview, QWidget* parent = nullptr);

    InspectorModel& inspectorModel() const { return *m_inspectorModel; }
    /// The page's tab is visible while `isAvailable` returns true, and while it is the current tab.
    Page addPage(const QString& title, const std::function<Rows()>& createRows,
                 const std::function<bool()>& isAvailable);
    void showPage(Page page);
    RowList& getPage(Page page) const;
    /// While `isPresenting`, displays only the uniforms in `teaching.controls`, unless that list is empty.
    void setPresenting(bool isPresenting);

    /// Loads `path` first, as selectTexture() does. On failure, emits errorOccurred() and keeps the scene.
    void selectMesh(const QString& path);
    /// Assigns `path` to the first sampler that accepts an image.
    void selectTexture(const QString& path);

    QSize sizeHint() const override { return {400, 300}; }

signals:
    void errorOccurred(const lampwork::Diagnostic& error);

private:
    void updateTabVisibility();
    void resetPage();

    InspectorModel* m_inspectorModel;
    AssetSelector* m_assetSelector;
    QTabWidget* m_tabs;
    std::vector<std::function<bool()>> m_pageAvailability;
    bool m_isPresenting = false;
};

} // namespace lampwork
