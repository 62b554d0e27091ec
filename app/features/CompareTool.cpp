// A/B image comparison: the menu that selects B, the wipe divider in the viewport, and the dock.

#include "app/features/Features.h"
#include "app/features/ToolDock.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"
#include "core/document/io/Course.h"
#include "core/document/io/ProjectLoader.h"
#include "editors/compare/ComparePanel.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/OverlayPainting.h"

#include <QFileDialog>
#include <QPainterPath>
#include <QTime>

namespace lampwork {
namespace {

using Layout = LiveComparison::Layout;

class CompareTool : public QObject, public ViewportTool {
public:
    CompareTool(MainWindow& mainWindow, QDockWidget& problemsDock)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_comparison(mainWindow.preview(), this),
          m_layoutActions(createLayoutActions(m_comparison)),
          m_dock(mainWindow, problemsDock, "compare", Tr::tr("Compare"), [this] {
              return new ComparePanel(m_mainWindow.document(), m_comparison, m_menu, m_layoutActions);
          })
    {
        mainWindow.viewport().addTool(*this);
        m_menu = mainWindow.addSubmenu(MenuSection::Inspect, Tr::tr("&Compare"));
        m_menu->menuAction()->setToolTip(Tr::tr("Compare the current image (A) with another (B)"));
        QAction* pinAction = m_menu->addAction(Tr::tr("Ca&pture Current State as B"), Qt::CTRL | Qt::Key_B, this,
                                               &CompareTool::pinCurrentState);
        mainWindow.addAction(pinAction);
        m_menu->addAction(Tr::tr("With a P&reset or Shaders…"), this, &CompareTool::promptForFiles);
        m_stopAction =
            m_menu->addAction(Tr::tr("&Stop Comparing"), this, [this] { m_comparison.setTarget(std::nullopt); });
        m_stopAction->setEnabled(false);
        m_menu->addSeparator();
        m_menu->addActions(m_layoutActions);
        connect(m_menu, &QMenu::aboutToShow, this, &CompareTool::addLessonEntries, Qt::SingleShotConnection);
        mainWindow.viewportToolBar().addTool(m_menu->menuAction(), "compare");

        connect(&mainWindow, &MainWindow::compareRequested, this, [this](const QString& input) {
            // A wipe would hide half of each image, and with it the feature that the notes point out.
            m_comparison.setLayout(Layout::SideBySide);
            compareWithInputs({input});
        });
        connect(&m_comparison, &LiveComparison::imagesChanged, &mainWindow.viewport(), &Viewport::refresh);
        connect(&m_comparison, &LiveComparison::settingsChanged, this, [this] {
            m_stopAction->setEnabled(m_comparison.target());
            m_dock.setActive(m_comparison.target());
            m_mainWindow.viewport().refresh();
        });
        // Keep a pinned state across documents: it cannot be recreated, and may be meant for the next document.
        connect(&mainWindow.document(), &Document::projectReplaced, this, [this] {
            if (m_comparison.target() && !m_isPinned)
                m_comparison.setTarget(std::nullopt);
        });
    }

    bool handleMousePress(const QMouseEvent& event, const ViewGeometry& view) override
    {
        return event.button() == Qt::LeftButton && handleMouseHover(event.position(), view);
    }

    void handleMouseDrag(const QMouseEvent& event, const ViewGeometry& view) override
    {
        m_comparison.setWipePosition(event.position().x() / view.size.width());
    }

    std::optional<Qt::CursorShape> handleMouseHover(QPointF point, const ViewGeometry& view) override
    {
        const bool isOverDivider = isLayoutActive(Layout::Wipe) &&
                                   std::abs(point.x() - m_comparison.wipePosition() * view.size.width()) < 8;
        return isOverDivider ? std::optional(Qt::SplitHCursor) : std::nullopt;
    }

    void processImage(QImage& image) override { m_comparison.compositeImage(image); }
    bool transformsImage() const override { return isLayoutActive(Layout::SideBySide); }
    bool hasOverlay(const ViewGeometry& /*view*/) const override { return m_comparison.target(); }

    void reserveAreas(const ViewGeometry& view) const override
    {
        if (isLayoutActive(Layout::Wipe))
            view.overlayLayout->reserve(QRectF(computeHandleCenter(view.size), QSizeF(0, 0)) +
                                        QMarginsF(40, 12, 40, 12));
    }

    void paint(QPainter& painter, const ViewGeometry& view) override
    {
        const auto paintCaption = [&](const QString& text) {
            paintBanner(painter, *view.overlayLayout, Qt::AlignTop | Qt::AlignRight, text);
        };
        const auto formatLabel = [&](const QString& sideName, const QString& title) {
            return painter.fontMetrics().elidedText(title.isEmpty() ? sideName : sideName + " · " + title,
                                                    Qt::ElideRight, int(view.size.width() / 2 - 22));
        };
        const QString labelA = formatLabel("A", m_mainWindow.document().preset().title);
        const QString labelB = formatLabel("B", m_comparison.target()->title);
        if (!m_comparison.errorMessage().isEmpty()) {
            paintCaption(Tr::tr("B cannot be rendered: %1").arg(m_comparison.errorMessage()));
        } else if (isLayoutActive(Layout::Wipe)) {
            paintWipeDivider(painter, view.size);
            paintCaption(labelA + '\n' + labelB);
        } else if (isLayoutActive(Layout::SideBySide)) {
            const QRectF labelAreaA(0, 0, view.size.width() / 2, view.size.height() / 4 - 4);
            paintOverlayLabel(painter, labelAreaA, Qt::AlignBottom | Qt::AlignHCenter, labelA);
            paintOverlayLabel(painter, labelAreaA.translated(labelAreaA.width(), 0),
                              Qt::AlignBottom | Qt::AlignHCenter, labelB);
        } else if (const ImageDifference* difference = m_comparison.getDifference()) {
            paintCaption(formatImageDifference(*difference));
        }
    }

private:
    bool isLayoutActive(Layout layout) const { return m_comparison.target() && m_comparison.layout() == layout; }

    QPointF computeHandleCenter(QSizeF size) const
    {
        return {std::round(m_comparison.wipePosition() * size.width()), size.height() - 22};
    }

    void paintWipeDivider(QPainter& painter, QSizeF size) const
    {
        const QPointF handleCenter = computeHandleCenter(size);
        painter.setPen(QPen(QColor(255, 255, 255, 190), 1));
        painter.drawLine(QPointF(handleCenter.x() + 0.5, 0), QPointF(handleCenter.x() + 0.5, size.height()));
        paintOverlayBackground(painter, QRectF(handleCenter - QPointF(13, 9), QSizeF(27, 18)));
        const QRectF labelArea(handleCenter - QPointF(60, 20), QSizeF(121, 40));
        paintOverlayLabel(painter, labelArea.adjusted(0, 0, -76, 0), Qt::AlignRight | Qt::AlignVCenter, "A");
        paintOverlayLabel(painter, labelArea.adjusted(76, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter, "B");
        for (const double direction : {-1.0, 1.0}) {
            QPainterPath chevron;
            chevron.addPolygon(QPolygonF({{direction * 4, -4}, {direction * 8, 0}, {direction * 4, 4}})
                                   .translated(handleCenter + QPointF(0.5, 0)));
            paintOutlinedPath(painter, chevron, QColor(overlayTextColor), 1.5);
        }
    }

    void addLessonEntries()
    {
        m_menu->addSeparator();
        for (const Chapter& chapter : getBuiltInCourse()) {
            QMenu* chapterMenu = m_menu->addMenu(escapeMnemonic(chapter.title));
            for (const Lesson& lesson : chapter.lessons)
                chapterMenu->addAction(escapeMnemonic(lesson.title), this,
                                       [this, input = "lesson:" + lesson.id] { compareWithInputs({input}); });
        }
    }

    void promptForFiles()
    {
        const QStringList paths = QFileDialog::getOpenFileNames(&m_mainWindow, Tr::tr("Compare With"));
        if (!paths.isEmpty())
            compareWithInputs(paths);
    }

    void pinCurrentState()
    {
        Project project = m_mainWindow.document().project();
        // Load the includes now; otherwise B would change when an included file is saved.
        for (const PlannedDraw& draw : m_mainWindow.preview().frameResult().draws)
            for (const QString& path : draw.latestBuild->includePaths)
                std::ignore = project.openSource(path); // An unreadable include is reported when B is rendered.
        startComparison(
            {Tr::tr("captured at %1").arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat)), project},
            true);
    }

    void compareWithInputs(const QStringList& inputs)
    {
        const Result<Project> project = openInputs(inputs);
        if (!project) {
            m_mainWindow.notificationBar().reportError(project.error());
            return;
        }
        // A user's preset supplies its own scene; a lesson or a shader supplies only code.
        const bool isUserPreset = !project->path.isEmpty() && !isBuiltIn(project->path);
        const QString& title = project->preset.title;
        startComparison({title.isEmpty() ? QFileInfo(inputs[0]).fileName() : title, *project,
                         isUserPreset ? debugger::SharedState::ViewOnly : debugger::SharedState::Everything},
                        false);
    }

    void startComparison(LiveComparison::ComparisonTarget target, bool isPinned)
    {
        m_isPinned = isPinned;
        m_comparison.setTarget(std::move(target));
    }

    MainWindow& m_mainWindow;
    LiveComparison m_comparison;
    QList<QAction*> m_layoutActions;
    ToolDock m_dock;
    QMenu* m_menu = nullptr;
    QAction* m_stopAction = nullptr;
    bool m_isPinned = false;
};

} // namespace

void addCompareTool(MainWindow& mainWindow, QDockWidget& problemsDock)
{
    new CompareTool(mainWindow, problemsDock);
}

} // namespace lampwork
