#include "editors/viewer/ValueRangePanel.h"

#include "core/base/Translate.h"
#include "editors/inspector/controls/NumberField.h"
#include "editors/viewer/HistogramView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace lampwork {
namespace {

using debugger::TexelDisplayOptions;
using debugger::ValueRange;

ValueRange getDisplayedRange(const TextureViewModel& model)
{
    return model.getDisplayOptions().range.value_or(model.view() ? model.view()->range : ValueRange{});
}

void setDisplayedRange(TextureViewModel& model, const std::optional<ValueRange>& range)
{
    TexelDisplayOptions options = model.getDisplayOptions();
    options.range = range;
    model.setDisplayOptions(options);
}

QWidget* createRangeField(Document& document, TextureViewModel& model, double ValueRange::* bound,
                          const QString& name)
{
    auto* field = new NumberField(document,
                                  {[&model, bound] { return getDisplayedRange(model).*bound; },
                                   [&model, bound](double value) {
                                       ValueRange range = getDisplayedRange(model);
                                       range.*bound = value;
                                       setDisplayedRange(model, range);
                                   }},
                                  {});
    field->setAccessibleName(name);
    field->setToolTip(name);
    QObject::connect(&model, &TextureViewModel::changed, field, [field] { field->refresh(); });
    return field;
}

QLayout* createRangeRow(Document& document, TextureViewModel& model)
{
    auto* fitButton = new QToolButton;
    fitButton->setText(Tr::tr("Auto"));
    fitButton->setAccessibleName(Tr::tr("Fit the range"));
    fitButton->setToolTip(Tr::tr("Fit the range to the displayed channels. When off, it returns to 0 to 1."));
    fitButton->setCheckable(true);
    QObject::connect(fitButton, &QToolButton::clicked, fitButton, [&model](bool isChecked) {
        setDisplayedRange(model, isChecked ? std::nullopt : std::optional(ValueRange{}));
    });
    QObject::connect(&model, &TextureViewModel::changed, fitButton,
                     [&model, fitButton] { fitButton->setChecked(!model.getDisplayOptions().range); });
    auto* row = new QHBoxLayout;
    row->addWidget(createRangeField(document, model, &ValueRange::min, Tr::tr("Black point")), 1);
    row->addWidget(fitButton);
    row->addWidget(createRangeField(document, model, &ValueRange::max, Tr::tr("White point")), 1);
    return row;
}

QWidget* createOptionCheckBox(TextureViewModel& model, bool TexelDisplayOptions::* option, const QString& text,
                              const QString& tooltip)
{
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setToolTip(tooltip);
    QObject::connect(box, &QCheckBox::clicked, box, [&model, option](bool isChecked) {
        TexelDisplayOptions options = model.getDisplayOptions();
        options.*option = isChecked;
        model.setDisplayOptions(options);
    });
    QObject::connect(&model, &TextureViewModel::changed, box,
                     [&model, option, box] { box->setChecked(model.getDisplayOptions().*option); });
    return box;
}

QString formatTexelStatistics(const debugger::TexelStatistics& statistics)
{
    constexpr int digitCount = 4;
    const bool isEstimate = statistics.stride > 1;
    QStringList lines;
    if (statistics.finiteRange)
        lines << Tr::tr("%1 to %2, mean %3")
                     .arg(formatNumber(statistics.finiteRange->min, digitCount),
                          formatNumber(statistics.finiteRange->max, digitCount),
                          formatNumber(statistics.mean, digitCount));
    if (statistics.nanCount + statistics.infinityCount > 0)
        lines << (isEstimate ? Tr::tr("%1 NaN and %2 infinite samples") : Tr::tr("%1 NaN and %2 infinite texels"))
                     .arg(statistics.nanCount)
                     .arg(statistics.infinityCount);
    if (isEstimate)
        lines << Tr::tr("one sample per %1 × %1 texels").arg(statistics.stride);
    return lines.join('\n');
}

} // namespace

QWidget* createValueRangePanel(Document& document, TextureViewModel& model)
{
    auto* statisticsLabel = new QLabel;
    statisticsLabel->setAccessibleName(Tr::tr("Texture statistics"));
    statisticsLabel->setForegroundRole(QPalette::PlaceholderText);
    statisticsLabel->setWordWrap(true);

    auto* optionRow = new QHBoxLayout;
    optionRow->addWidget(createOptionCheckBox(model, &TexelDisplayOptions::encodesSrgb, Tr::tr("sRGB"),
                                              Tr::tr("Encode linear values for the display")));
    optionRow->addWidget(createOptionCheckBox(model, &TexelDisplayOptions::marksNonFinite, Tr::tr("Mark NaN"),
                                              Tr::tr("Show NaN in magenta and infinity in cyan")));

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(new HistogramView(model), 1);
    layout->addLayout(createRangeRow(document, model));
    layout->addLayout(optionRow);
    layout->addWidget(statisticsLabel);
    QObject::connect(&model, &TextureViewModel::changed, panel, [&model, panel, statisticsLabel] {
        panel->setEnabled(model.findSelectedTexture());
        statisticsLabel->setText(model.view() ? formatTexelStatistics(model.view()->statistics) : QString());
    });
    return panel;
}

} // namespace lampwork
