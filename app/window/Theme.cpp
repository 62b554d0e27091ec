#include "app/window/Theme.h"

#include "app/window/FlatStyle.h"

#include <QSettings>

namespace lampwork {
namespace {

QPalette createPalette(Theme theme)
{
    const auto selectColor = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    const QColor textColor = selectColor(0xd7dae0, 0x22252b);
    const QColor placeholderColor = selectColor(0x8a909c, 0x6a707b);
    QPalette palette(selectColor(0x30343e, 0xf8f9fb), selectColor(0x23262e, 0xeff0f3));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, textColor);
        palette.setColor(QPalette::Disabled, role, selectColor(0x6d7380, 0x9a9fa8));
    }
    palette.setColor(QPalette::Base, selectColor(0x1a1c22, 0xffffff));
    palette.setColor(QPalette::AlternateBase, selectColor(0x20232a, 0xf5f6f8));
    palette.setColor(QPalette::ToolTipBase, selectColor(0x30343e, 0xfffdf5));
    palette.setColor(QPalette::PlaceholderText, placeholderColor);
    palette.setColor(QPalette::Mid, selectColor(0x3c414d, 0xc9ccd3));
    palette.setColor(QPalette::Highlight, selectColor(0xe8a33d, 0xe8a33d));
    palette.setColor(QPalette::HighlightedText, QColor(0x1a1c22));
    palette.setColor(QPalette::Link, selectColor(0xf0b860, 0x9a5b00));
    palette.setColor(QPalette::LinkVisited, palette.link().color());
    return palette;
}

} // namespace

Theme loadTheme()
{
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void applyTheme(Theme theme)
{
    QApplication::setStyle(createFlatStyle().release());
    QApplication::setPalette(createPalette(theme));
}

void applyAndSaveTheme(Theme theme)
{
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    QApplication::setPalette(createPalette(theme));
}

} // namespace lampwork
