#include "editors/icons/Icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lampwork {
namespace {

QColor getIconColor(QIcon::Mode mode)
{
    return QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                         mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
}

QPixmap renderIcon(const QString& name, QSize pixelSize, const QColor& color)
{
    QFile file(":/resources/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon named \"%s\"", qPrintable(name));
        return {};
    }
    QPixmap pixmap(pixelSize);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
    return pixmap;
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }
    QString iconName() override { return m_name; }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize pixelSize = actualSize(size, mode, state);
        const QColor color = getIconColor(mode);
        const QString cacheKey = "icon:" + m_name + color.name() + ':' + QString::number(pixelSize.width());
        QPixmap result;
        if (!pixelSize.isEmpty() && !QPixmapCache::find(cacheKey, &result)) {
            result = renderIcon(m_name, pixelSize, color);
            QPixmapCache::insert(cacheKey, result);
        }
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
};

} // namespace

QIcon getIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(name));
}

} // namespace lampwork
