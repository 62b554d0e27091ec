#pragma once

#include "core/debugger/texture/TextureId.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/session/LivePreview.h"
#include "core/session/inspector/Accessor.h"

namespace lampwork {

/// The state of the selected draw call: the declarations and mesh of the last rendered frame, combined with the
/// Document's current values and scene, which may not be rendered yet.
class InspectorModel : public QObject {
    Q_OBJECT

public:
    InspectorModel(Document& document, LivePreview& preview, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    LivePreview& preview() const { return m_preview; }
    const Preset& preset() const { return m_document.preset(); }
    int getDrawIndex() const { return m_document.drawIndex(); }
    const Model& getModel() const { return preset().getModel(getDrawIndex()); }

    /// The last successful build, or the failed one if none has succeeded. Empty before the first frame.
    const Build& build() const { return *m_build; }
    const glsl::Uniform* findUniform(const QString& name) const { return m_uniforms.value(name); }
    /// Whether the build succeeded and does not use `uniform`.
    bool isUnused(const glsl::Uniform& uniform) const;
    /// Null for a full-screen draw call.
    const std::shared_ptr<const MeshAsset>& mesh() const { return m_mesh; }
    const Skeleton& getSkeleton() const;
    const UniformOverrides& overrides() const { return m_overrides; }
    const SceneState& scene() const { return m_scene; }
    /// The reference is valid until the next changed().
    const ResolvedUniform& getResolvedUniform(const glsl::Uniform& uniform) const;
    ResolvedSampler getSamplerUse(const QString& name) const;
    /// The values that a reset restores: the built-in lesson as it was opened, or a default Preset.
    const Preset& defaultPreset() const { return m_defaultPreset; }
    Lights getDefaultLights() const;
    const DrawConfig& getDefaultDraw() const;

    /// Returns an index into the skeleton's joints.
    std::optional<int> getSelectedJoint() const;
    void selectJoint(std::optional<int> jointIndex);

    /// Creates an accessor for the preset member that `selector(preset, drawIndex)` returns a reference to.
    /// Each write is an undo step labeled `undoText`.
    template <class Selector>
    auto makeAccessor(const QString& undoText, Selector selector)
    {
        using T = std::remove_cvref_t<decltype(selector(preset(), 0))>;
        return Accessor<T>{[this, selector] { return T(selector(preset(), getDrawIndex())); },
                           [this, undoText, selector](const T& value) {
                               m_document.changePreset(undoText, [&](Preset& editedPreset) {
                                   selector(editedPreset, getDrawIndex()) = value;
                               });
                           }};
    }

signals:
    /// Emitted when an edit that a control requested fails.
    void errorOccurred(const lampwork::Diagnostic& error);
    /// The set of rows may have changed. Followed by changed().
    void structureChanged();
    /// A value may have changed.
    void changed();
    /// Emitted on the first frame of a newly opened document.
    void documentOpened();
    void jointSelected();
    /// A control requests that the texture viewer show `id`.
    void textureViewRequested(const lampwork::debugger::TextureId& id);

private:
    void handleDocumentReplaced();
    void handleFrameRendered();
    void handlePresetChanged();
    void updateSceneState();

    Document& m_document;
    LivePreview& m_preview;
    Preset m_defaultPreset;
    MeshConfig m_initialMesh;
    Preset m_presetStructure; ///< The preset without the values that a drag changes.
    int m_currentDrawIndex = 0;
    bool m_isAwaitingFirstFrame = true;
    SharedBuild m_build = std::make_shared<const Build>();
    QHash<QString, const glsl::Uniform*> m_uniforms;
    std::shared_ptr<const MeshAsset> m_mesh;
    std::map<QString, ResolvedSampler> m_samplers;
    QList<QStringList> m_resourceNames; ///< By draw call.
    UniformOverrides m_overrides;
    SceneState m_scene;
    mutable std::unordered_map<size_t, ResolvedUniform> m_resolvedUniforms; ///< Keyed by computeLayoutHash().
    QString m_selectedJointName;
};

/// Hashes the properties of `uniform` that determine its control; excludes its location and initializer.
size_t computeLayoutHash(const glsl::Uniform& uniform);

} // namespace lampwork
