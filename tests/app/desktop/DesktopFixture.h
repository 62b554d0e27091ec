#pragma once

#include "app/viewport/Viewport.h"
#include "core/session/debugger/TraceModel.h"
#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QScreen>

namespace lampwork::test {

/// Fills the viewport with pure green, and has a variable `x` with the pixel's column.
inline constexpr auto greenShader = "out vec4 color;\nvoid main()\n{\n    float x = floor(gl_FragCoord.x);\n    "
                                    "color = vec4(0.0, 1.0, 0.0, x + 1.0);\n}\n";

/// Returns the fraction of the screen that `greenShader` covers.
inline double measureGreenFraction()
{
    const QImage screen = desktop::grabScreen();
    const std::span pixels(reinterpret_cast<const QRgb*>(screen.constBits()),
                           size_t(screen.width()) * screen.height());
    return double(std::ranges::count(pixels, qRgb(0, 255, 0))) / double(pixels.size());
}

/// Returns the value that the probe lists for `x`, or -1.
inline int getProbedColumn(TestWindow& window)
{
    const auto* model = window->findChild<TraceModel*>();
    const auto rows =
        model ? model->match(model->index(0, 0), Qt::DisplayRole, "x", 1, Qt::MatchExactly) : QModelIndexList();
    return rows.isEmpty() ? -1 : rows[0].siblingAtColumn(TraceModel::ValueColumn).data().toInt();
}

inline QDockWidget& getDock(TestWindow& window, const char* name)
{
    auto* dock = window->findChild<QDockWidget*>(name);
    if (!dock)
        failTest(QString("There is no dock \"%1\"").arg(name));
    return *dock;
}

/// Clicks the visible tool button under `parent` whose tooltip starts with `toolTip`.
inline void clickToolButton(const QWidget& parent, const QString& toolTip)
{
    for (QToolButton* button : parent.findChildren<QToolButton*>())
        if (!button->visibleRegion().isEmpty() && button->toolTip().startsWith(toolTip)) {
            desktop::click(*button);
            return;
        }
    failTest(QString("There is no button \"%1\"").arg(toolTip));
}

} // namespace lampwork::test
