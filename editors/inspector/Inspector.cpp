#include "editors/inspector/Inspector.h"

#include "core/engine/bindings/SamplerTypes.h"
#include "core/glsl/semantic/OpaqueType.h"
#include "core/session/inspector/UniformValue.h"
#include "editors/inspector/pages/Pages.h"
#include "editors/inspector/rows/RowList.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace lampwork {
namespace {

bool isTessellated(const DrawConfig& draw)
{
    return draw.isStageEnabled(Stage::TessControl) || draw.isStageEnabled(Stage::TessEvaluation);
}

} // namespace

Inspector::Inspector(Document& document, LivePreview& preview, QWidget* parent)
    : QWidget(parent), m_inspectorModel(new InspectorModel(document, preview)),
      m_assetSelector(new AssetSelector(*m_inspectorModel)), m_tabs(new QTabWidget(this))
{
    // Children are destroyed in insertion order, and these two must outlive the controls in `m_tabs`.
    m_assetSelector->setParent(this);
    m_inspectorModel->setParent(this);
    setAccessibleName(tr("Inspector"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    m_tabs->setDocumentMode(true);

    const auto returnTrue = [] { return true; };
    addPage(
        tr("Uniforms"), [this] { return createUniformsPage(*m_inspectorModel, *m_assetSelector, m_isPresenting); },
        returnTrue);
    addPage(
        tr("Tessellation"), [this] { return createTessellationPage(*m_inspectorModel); },
        [&document] { return isTessellated(document.getSelectedDraw()); });
    addPage(
        tr("Bones"), [this] { return createBonesPage(*m_inspectorModel); },
        [this] { return !m_inspectorModel->getSkeleton().bones.empty(); });
    addPage(tr("Scene"), [this] { return createScenePage(*m_inspectorModel, *m_assetSelector); }, returnTrue);

    auto* resetButton = new QToolButton;
    resetButton->setText(tr("Reset all"));
    resetButton->setAccessibleName(resetButton->text());
    resetButton->setToolTip(tr("Resets all uniform overrides, default tessellation levels or poses"));
    resetButton->setAutoRaise(true);
    m_tabs->setCornerWidget(resetButton);
    connect(resetButton, &QToolButton::clicked, this, &Inspector::resetPage);
    connect(m_tabs, &QTabWidget::currentChanged, resetButton, [this, resetButton](int index) {
        resetButton->setEnabled(index < int(Page::Scene));
        updateTabVisibility();
    });

    connect(m_assetSelector, &AssetSelector::errorOccurred, this, &Inspector::errorOccurred);
    connect(m_inspectorModel, &InspectorModel::errorOccurred, this, &Inspector::errorOccurred);
    connect(m_inspectorModel, &InspectorModel::structureChanged, this, &Inspector::updateTabVisibility);
    connect(m_inspectorModel, &InspectorModel::documentOpened, this, [this] {
        if (!m_pageAvailability[m_tabs->currentIndex()]())
            showPage(Page::Uniforms);
        // A tessellated draw call with default levels may have no uniforms to display.
        if (m_tabs->currentIndex() == int(Page::Uniforms) &&
            isTessellated(m_inspectorModel->document().getSelectedDraw()) && !m_isPresenting)
            showPage(Page::Tessellation);
    });
    connect(m_inspectorModel, &InspectorModel::jointSelected, this, [this] {
        if (const auto joint = m_inspectorModel->getSelectedJoint()) {
            showPage(Page::Bones);
            getPage(Page::Bones).revealRow(getJointPath(m_inspectorModel->getSkeleton(), *joint));
        }
    });
}

Inspector::Page Inspector::addPage(const QString& title, const std::function<Rows()>& createRows,
                                   const std::function<bool()>& isAvailable)
{
    auto* list = new RowList(m_inspectorModel->document(), createRows);
    list->setAccessibleName(title);
    connect(m_inspectorModel, &InspectorModel::structureChanged, list, &RowList::markStale);
    connect(m_inspectorModel, &InspectorModel::changed, list, &RowList::refresh);
    m_pageAvailability.push_back(isAvailable);
    const int index = m_tabs->addTab(list, title);
    updateTabVisibility();
    return Page(index);
}

RowList& Inspector::getPage(Page page) const
{
    return *static_cast<RowList*>(m_tabs->widget(int(page)));
}

void Inspector::showPage(Page page)
{
    m_tabs->setTabVisible(int(page), true);
    m_tabs->setCurrentIndex(int(page));
}

void Inspector::updateTabVisibility()
{
    // A built-in page is empty while it is unavailable.
    if (const int currentIndex = m_tabs->currentIndex();
        currentIndex <= int(Page::Scene) && !m_pageAvailability[currentIndex]())
        showPage(Page::Uniforms);
    for (int i = 0; i < m_tabs->count(); ++i)
        if (const bool isOffered = m_pageAvailability[i]() || i == m_tabs->currentIndex();
            m_tabs->isTabVisible(i) != isOffered)
            m_tabs->setTabVisible(i, isOffered);
}

void Inspector::resetPage()
{
    Document& document = m_inspectorModel->document();
    const int drawIndex = m_inspectorModel->getDrawIndex();
    if (m_tabs->currentIndex() == int(Page::Bones)) {
        document.changePreset(tr("Reset pose"),
                              [drawIndex](Preset& preset) { preset.getModel(drawIndex).pose.joints.clear(); });
    } else if (m_tabs->currentIndex() == int(Page::Tessellation) &&
               !document.getSelectedDraw().isStageEnabled(Stage::TessControl)) {
        const PatchConfig& defaultPatch = m_inspectorModel->getDefaultDraw().patch;
        document.changePreset(tr("Reset tessellation levels"), [&](Preset& preset) {
            preset.draws[drawIndex].patch.outerLevels = defaultPatch.outerLevels;
            preset.draws[drawIndex].patch.innerLevels = defaultPatch.innerLevels;
        });
    } else {
        resetAllValues(*m_inspectorModel);
    }
}

void Inspector::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    if (isPresenting && !m_inspectorModel->preset().teaching.presentedUniforms.isEmpty())
        showPage(Page::Uniforms);
    getPage(Page::Uniforms).markStale();
    getPage(Page::Uniforms).refresh();
}

void Inspector::selectMesh(const QString& path)
{
    m_assetSelector->selectMesh(path);
}

void Inspector::selectTexture(const QString& path)
{
    // Prefer a sampler2D to any other sampler, and skip shadow samplers and those that read a render target.
    for (const bool requiresSampler2D : {true, false}) {
        for (const glsl::Uniform& uniform : m_inspectorModel->build().program.uniforms) {
            const QString name = getSamplerNames(uniform)[0];
            const auto sampler = glsl::describeOpaqueType(uniform.type).value_or(glsl::OpaqueType());
            const bool isSuitable = requiresSampler2D
                                        ? uniform.type.base == glsl::BaseType::Sampler2D
                                        : findTextureType(uniform.type) && !sampler.isShadow && !sampler.isImage;
            if (isSuitable && m_inspectorModel->getSamplerUse(name).source != TextureSource::RenderTarget) {
                m_assetSelector->selectTextureFiles(name, {path});
                return;
            }
        }
    }
    emit errorOccurred(makeError({path}, tr("no shader declares a sampler that this image can be bound to")));
}

} // namespace lampwork
