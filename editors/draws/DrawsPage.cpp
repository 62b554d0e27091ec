#include "editors/draws/DrawsPage.h"

#include "core/assets/texture/TextureSize.h"
#include "core/base/Translate.h"
#include "core/session/draws/DrawEdits.h"
#include "core/session/draws/TargetEdits.h"
#include "editors/draws/RenderTargetButton.h"

#include <QCheckBox>
#include <QPushButton>

namespace lampwork {
namespace {

QToolButton* createMoveButton(Document& document, int drawIndex, int offset)
{
    auto* button = new QToolButton;
    button->setArrowType(offset < 0 ? Qt::UpArrow : Qt::DownArrow);
    button->setAutoRaise(true);
    button->setFixedSize(20, 20);
    button->setAccessibleName(offset < 0 ? Tr::tr("move up") : Tr::tr("move down"));
    button->setToolTip(offset < 0 ? Tr::tr("Move up in the draw order") : Tr::tr("Move down in the draw order"));
    button->setEnabled(drawIndex + offset >= 0 && drawIndex + offset < std::ssize(document.preset().draws));
    QObject::connect(button, &QToolButton::clicked, button,
                     [&document, drawIndex, offset] { moveDraw(document, drawIndex, drawIndex + offset); });
    return button;
}

/// Adds a thumbnail for each of `targetNames` to `layout`, and returns the function that refreshes them.
std::function<void()> addThumbnails(QBoxLayout& layout, InspectorModel& inspectorModel,
                                    const QStringList& targetNames)
{
    LivePreview& preview = inspectorModel.preview();
    std::map<QString, RenderTargetButton*> buttons;
    for (const QString& name : targetNames) {
        auto* button = buttons[name] =
            new RenderTargetButton([&inspectorModel, name] { emit inspectorModel.textureViewRequested({name}); });
        button->setAccessibleName(targetNames.size() > 1 ? name : Tr::tr("show render target"));
        button->setToolTip(
            Tr::tr("Click to show %1 in the viewport, or double-click for the texture viewer").arg(name));
        QObject::connect(button, &RenderTargetButton::clicked, button, [&preview, name](bool checked) {
            preview.setDisplayedTarget(checked ? name : QString());
        });
        layout.addWidget(button);
    }
    layout.addStretch();
    return [&preview, buttons] {
        const auto& thumbnails = preview.frameResult().targetThumbnails;
        for (const auto& [name, button] : buttons) {
            if (const auto found = thumbnails.find(name); found != thumbnails.end())
                button->setThumbnail(found->second);
            button->setChecked(preview.displayedTarget() == name);
        }
    };
}

QHBoxLayout* createFieldLayout()
{
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

Row createThumbnailRow(InspectorModel& inspectorModel, const QStringList& targetNames)
{
    return {.fieldFactory =
                [&inspectorModel, targetNames](Document&) {
                    QHBoxLayout* layout = createFieldLayout();
                    return Field{layout->parentWidget(), addThumbnails(*layout, inspectorModel, targetNames)};
                },
            .accessibleName = Tr::tr("show render target"),
            .kind = RowKind::FullWidth,
            .lineCount = 2};
}

FieldFactory makeDrawField(InspectorModel& inspectorModel, int drawIndex, const QStringList& targetNames)
{
    return [&inspectorModel, drawIndex, targetNames](Document& document) {
        QHBoxLayout* layout = createFieldLayout();
        const std::function<void()> refreshThumbnails = addThumbnails(*layout, inspectorModel, targetNames);
        auto* disableCheckBox = new QCheckBox(Tr::tr("Disable"));
        disableCheckBox->setAccessibleName(Tr::tr("disable"));
        QObject::connect(disableCheckBox, &QCheckBox::clicked, disableCheckBox,
                         [&document, drawIndex](bool checked) { setDrawDisabled(document, drawIndex, checked); });
        layout->addWidget(disableCheckBox);
        for (const int offset : {-1, 1})
            layout->addWidget(createMoveButton(document, drawIndex, offset));
        return Field{layout->parentWidget(), [=, &document] {
                         disableCheckBox->setChecked(document.preset().draws[drawIndex].isDisabled);
                         refreshThumbnails();
                     }};
    };
}

QString formatDrawOutputs(const InspectorModel& inspectorModel, int index)
{
    const FramePlan& plan = inspectorModel.preview().frameResult();
    QStringList names = listWrittenTargets(inspectorModel.preset(), plan, index);
    if (inspectorModel.preset().draws[index].rendersToFramebuffer())
        names.prepend(Tr::tr("final image"));
    if (inspectorModel.preview().findSelectedDraw())
        for (const QString& name : plan.draws[index].storedResources)
            if (plan.buffers.contains(name))
                names.append(name);
    return names.isEmpty() ? QString() : "→ " + names.join(", ");
}

RowStatus getDrawStatus(const InspectorModel& inspectorModel, int index)
{
    const DrawConfig& draw = inspectorModel.preset().draws[index];
    const std::vector<PlannedDraw>& plannedDraws = inspectorModel.preview().frameResult().draws;
    const bool hasError = !draw.isDisabled && inspectorModel.preview().findSelectedDraw() &&
                          !(plannedDraws[index].latestBuild->isValid && plannedDraws[index].call);
    return {.note = hasError ? Tr::tr("has an error") : formatDrawOutputs(inspectorModel, index),
            .explanation = Tr::tr("Click to edit this draw call in the code editor and the inspector."),
            .isDimmed = draw.isDisabled,
            .isSelected = inspectorModel.getDrawIndex() == index};
}

Row createDrawRow(InspectorModel& inspectorModel, int index)
{
    Document& document = inspectorModel.document();
    const Preset& preset = inspectorModel.preset();
    const QStringList targetNames = listWrittenTargets(preset, inspectorModel.preview().frameResult(), index);
    const bool hasOneTarget = targetNames.size() == 1;
    const bool isOnlyDraw = preset.draws.size() == 1;
    Row row{.label = preset.getTitle(index),
            .fieldFactory = makeDrawField(inspectorModel, index, hasOneTarget ? targetNames : QStringList()),
            .lineCount = hasOneTarget ? 2 : 1,
            .layoutHash = qHashMulti(0, index, preset.draws.size(), targetNames),
            .getStatus = [&inspectorModel, index] { return getDrawStatus(inspectorModel, index); },
            .populateMenu =
                [&document, index, isOnlyDraw](QMenu& menu) {
                    menu.addAction(Tr::tr("Duplicate"), [&document, index] { duplicateDraw(document, index); })
                        ->setEnabled(canAddDraw(document.preset()));
                    menu.addAction(Tr::tr("Remove"), [&document, index] { removeDraw(document, index); })
                        ->setEnabled(!isOnlyDraw);
                },
            .onSelected = [&document, index] { document.selectDraw(index); }};
    if (targetNames.size() > 1)
        row.createDetails = [&inspectorModel, targetNames] {
            return Rows{createThumbnailRow(inspectorModel, targetNames)};
        };
    return row;
}

Row createCubeFaceRow(LivePreview& preview)
{
    const auto faceNames = std::views::iota(0, cubeFaceCount) | std::views::transform(getCubeFaceName) |
                           std::ranges::to<QStringList>();
    return {Tr::tr("Cube face"),
            makeComboBoxField(
                {[&preview] { return preview.cubeFace(); }, [&preview](int face) { preview.setCubeFace(face); }},
                faceNames),
            Tr::tr("The face of cube targets that the thumbnails, the viewport and the probe show.")};
}

bool hasCubeTarget(const InspectorModel& inspectorModel)
{
    return std::ranges::any_of(inspectorModel.preview().frameResult().renderTargets | std::views::values,
                               &RenderTarget::isCube);
}

} // namespace

Rows createDrawsPage(InspectorModel& inspectorModel, const std::function<void(QMenu&)>& populateAddMenu)
{
    Rows rows;
    for (int i = 0; i < std::ssize(inspectorModel.preset().draws); ++i)
        rows.push_back(createDrawRow(inspectorModel, i));
    const FieldFactory addButtonFactory = [populateAddMenu](Document&) {
        auto* button = new QPushButton(Tr::tr("Add"));
        button->setMenu(new QMenu(button));
        populateAddMenu(*button->menu());
        return Field{button, [] {}};
    };
    rows.push_back({.fieldFactory = addButtonFactory, .accessibleName = Tr::tr("Add draw call")});
    if (hasCubeTarget(inspectorModel))
        rows.push_back(createCubeFaceRow(inspectorModel.preview()));
    rows.push_back(createSectionRow(Tr::tr("Selected draw call"), true,
                                    [&inspectorModel] { return createDrawSettingsRows(inspectorModel); }));
    if (Rows bufferRows = createBufferRows(inspectorModel); !bufferRows.empty())
        rows.push_back(createSectionRow(Tr::tr("Buffers"), true, [bufferRows] { return bufferRows; }));
    return rows;
}

} // namespace lampwork
