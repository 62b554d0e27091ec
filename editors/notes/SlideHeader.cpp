#include "editors/notes/SlideHeader.h"

#include "editors/notes/FormulaRenderer.h"
#include "editors/notes/FormulaScanner.h"
#include "editors/notes/math/MathLayout.h"
#include "editors/notes/math/MathParser.h"

#include <QPainter>

namespace lampwork {
namespace {

constexpr int titleFlags = Qt::AlignVCenter | Qt::TextWordWrap;
constexpr double maxFormulaWidthShare = 0.64;
constexpr double maxWindowHeightShare = 0.2;

} // namespace

SlideHeader::SlideHeader(Document& document, std::function<QString(const Project&)> getTitle)
    : m_document(document), m_getTitle(std::move(getTitle))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto signal : {&Document::projectReplaced, &Document::presetChanged})
        connect(&document, signal, this, &SlideHeader::updateContent);
}

QSize SlideHeader::sizeHint() const
{
    const int titleHeight = QFontMetrics(getTitleFont()).boundingRect(getTitleRect(), titleFlags, m_title).height();
    const int contentHeight = std::max(qCeil(m_formula.getHeight() * computeEmSize()),
                                       std::min(titleHeight, int(window()->height() * maxWindowHeightShare)));
    return {0, contentHeight + 2 * getMargin()};
}

void SlideHeader::showEvent(QShowEvent* /*event*/)
{
    updateContent();
}

void SlideHeader::resizeEvent(QResizeEvent* /*event*/)
{
    updateGeometry();
}

void SlideHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    painter.setFont(getTitleFont());
    painter.drawText(getTitleRect(), titleFlags, m_title);
    const double emSize = computeEmSize();
    m_formula.paint(painter,
                    {width() - 2 * getMargin() - m_formula.width * emSize,
                     (height() + (m_formula.ascent - m_formula.descent) * emSize) / 2},
                    emSize, palette().windowText().color());
}

void SlideHeader::updateContent()
{
    if (isHidden())
        return;
    m_title = m_getTitle(m_document.project());
    setAccessibleName(m_title);
    if (std::exchange(m_notes, m_document.preset().notes) != m_document.preset().notes) {
        const std::vector<FormulaSpan> spans = findFormulas(m_notes);
        const auto span = std::ranges::find_if(spans, &FormulaSpan::isDisplay);
        const QString source = span == spans.end() ? QString() : span->source;
        m_formula = math::layOutFormula(math::parseFormula(source).value_or(math::AtomList()), true);
        setAccessibleDescription(source);
    }
    updateGeometry();
    update();
}

QFont SlideHeader::getTitleFont() const
{
    QFont titleFont = font();
    titleFont.setPixelSize(fontInfo().pixelSize() * 3 / 2);
    titleFont.setBold(true);
    return titleFont;
}

double SlideHeader::computeEmSize() const
{
    return std::min({1.35 * getFormulaEmSize(font()),
                     maxFormulaWidthShare * width() / std::max(m_formula.width, 1.0),
                     maxWindowHeightShare * window()->height() / std::max(m_formula.getHeight(), 1.0)});
}

QRect SlideHeader::getTitleRect() const
{
    const int margin = getMargin();
    return rect().adjusted(2 * margin, 0, -3 * margin - qCeil(m_formula.width * computeEmSize()), 0);
}

} // namespace lampwork
