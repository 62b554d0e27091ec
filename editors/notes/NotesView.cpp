#include "editors/notes/NotesView.h"

#include "core/assets/texture/Images.h"
#include "core/base/NumberParsing.h"
#include "core/document/io/NotesImageReader.h"
#include "editors/notes/FormulaRenderer.h"
#include "editors/notes/NotesStyling.h"

#include <QMimeData>
#include <QScrollBar>

namespace lampwork {

NotesView::NotesView(Document& document, QWidget* parent)
    : QTextBrowser(parent), m_document(document), m_formulaRenderer(new FormulaRenderer(*this))
{
    setAccessibleName(tr("Notes"));
    setPlaceholderText(tr("This preset has no notes."));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    this->document()->setDocumentMargin(10);
    this->document()->setIndentWidth(16);
    connect(this, &QTextBrowser::anchorClicked, this, &NotesView::openLink);
    m_resizeTimer.setSingleShot(true);
    m_resizeTimer.setInterval(100);
    connect(&m_resizeTimer, &QTimer::timeout, this, &NotesView::forceRender);
    // Identical notes in another directory may reference different images.
    connect(&document, &Document::projectReplaced, this, [this] { m_renderedText.reset(); });
    // Queued, so that a new lesson starts rendering before its notes are laid out.
    for (const auto signal : {&Document::projectReplaced, &Document::presetChanged})
        connect(&document, signal, this, &NotesView::renderNotes, Qt::QueuedConnection);
    renderNotes();
}

void NotesView::renderNotes()
{
    const Preset& preset = m_document.preset();
    const QString text = preset.notes.isEmpty() || preset.title.isEmpty() || preset.notes.startsWith('#')
                             ? preset.notes
                             : "### " + preset.title + "\n\n" + preset.notes;
    if (std::exchange(m_renderedText, text) == text)
        return;
    m_imageLayoutWidth.reset();
    m_formulaRenderer->setMarkdown(text);
    styleNotes(*document(), palette(), font());
    moveCursor(QTextCursor::Start);
}

void NotesView::forceRender()
{
    const int scrollPosition = verticalScrollBar()->value();
    m_renderedText.reset();
    renderNotes();
    verticalScrollBar()->setValue(scrollPosition);
}

void NotesView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        forceRender();
}

void NotesView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (m_imageLayoutWidth && m_imageLayoutWidth != width())
        m_resizeTimer.start();
}

QMimeData* NotesView::createMimeDataFromSelection() const
{
    auto* mimeData = new QMimeData;
    mimeData->setText(m_formulaRenderer->getSelectedText(textCursor()));
    return mimeData;
}

QVariant NotesView::loadResource(int /*type*/, const QUrl& name)
{
    const auto image = readNotesImage(m_document.project(), name.path()).and_then([](const FileContent& file) {
        return decodeImage(file.bytes, file.path);
    });
    if (image && name.isRelative()) {
        m_imageLayoutWidth = width();
        // Reserve the scroll bar's width, so that showing it does not change the layout.
        const int availableWidth = std::max(width() - verticalScrollBar()->sizeHint().width() - 24, 1);
        if (image->width() <= availableWidth)
            return *image;
        QImage scaledImage =
            image->scaledToWidth(qRound(availableWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        scaledImage.setDevicePixelRatio(devicePixelRatioF());
        return scaledImage;
    }
    // Return a placeholder: for a null result, Qt would load the file itself.
    QImage placeholder(1, 1, QImage::Format_ARGB32);
    placeholder.fill(Qt::transparent);
    return placeholder;
}

void NotesView::openLink(const QUrl& link)
{
    const QString scheme = link.scheme();
    const QString argument = link.path(QUrl::FullyDecoded);
    if (scheme == "line")
        goToLine(argument.section(':', 0, 0), argument.section(':', 1));
    else if (scheme == "set")
        setUniform(argument.section('=', 0, 0), argument.section('=', 1));
    else if (const auto input = resolveInput(argument); input && scheme == "compare")
        emit compareRequested(*input);
    else if (input && scheme == "lesson")
        emit lessonRequested(*input);
}

std::optional<QString> NotesView::resolveInput(const QString& name) const
{
    if (!name.endsWith(".lamp"))
        return "lesson:" + name;
    const QString path = resolvePath(QFileInfo(m_document.project().path).path(), name);
    return createNotesReader(m_document.project()).fileExists(path) ? std::optional(path) : std::nullopt;
}

void NotesView::goToLine(const QString& stageName, const QString& lineOrText)
{
    const auto stage = std::ranges::find(allStages, stageName, getStageKey);
    if (stage == allStages.end())
        return;
    // Search the selected draw call first.
    std::vector<DrawConfig> draws = m_document.preset().draws;
    draws.insert(draws.begin(), m_document.getSelectedDraw());
    for (const DrawConfig& draw : draws) {
        const auto& stageConfig = draw.stages[*stage];
        if (!stageConfig)
            continue;
        const ShaderSource& source = m_document.getSource(stageConfig->sourceId);
        const qsizetype found = source.text.indexOf(lineOrText.toUtf8());
        const int line = lineOrText.toInt() > 0 ? lineOrText.toInt()
                         : found < 0            ? 0
                                                : int(source.text.first(found).count('\n')) + 1;
        if (line > 0) {
            emit lineRequested({source.getName(), line});
            return;
        }
    }
}

void NotesView::setUniform(const QString& name, const QString& numbers)
{
    if (const auto value = parseNumberList(numbers))
        m_document.changePreset(tr("Set %1").arg(name), [&](Preset& preset) {
            const bool isDrawScoped = preset.draws[m_document.drawIndex()].uniforms.hasEntry(name);
            (isDrawScoped ? preset.draws[m_document.drawIndex()].uniforms : preset.uniforms).overrides[name] =
                *value;
        });
}

} // namespace lampwork
