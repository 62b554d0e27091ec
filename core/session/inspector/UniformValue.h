#pragma once

#include "core/session/inspector/InspectorModel.h"

namespace lampwork {

/// Reads and edits one uniform or array element of the InspectorModel. It may outlive the uniform's declaration.
class UniformValue {
public:
    UniformValue(InspectorModel& inspectorModel, const glsl::Uniform& uniform);

    UniformValue getElement(int index) const;
    InspectorModel& inspectorModel() const { return *m_inspectorModel; }
    const glsl::Uniform& getUniform() const;
    /// Returns the override key, such as `tint` or `lightDir[1]`.
    QString getName() const;
    bool isElement() const { return m_elementIndex.has_value(); }

    /// For an array element, returns the numbers and source of that element only.
    ResolvedUniform resolveValue() const;
    /// Whether the scene computes the value, so that it is read-only until it is overridden.
    bool isLocked() const;
    /// Updates the light if the uniform is bound to one; otherwise stores `numbers` as an override.
    void setValue(const NumberList& numbers) const;
    Accessor<NumberList> makeAccessor() const;
    /// Returns the value as a GLSL initializer.
    QString formatAsGlsl() const;

    void addOverride() const;
    void removeOverride() const;
    /// An empty `bindingName` restores the binding implied by the annotations and the uniform's name.
    void setBinding(const QString& bindingName) const;
    bool canReset() const;
    void reset() const;
    /// Removes the override from `preset`, and restores the default of the light property that is bound.
    void resetInPreset(Preset& preset) const;

private:
    /// Returns the overrides of the draw calls that render this model to a depth target with the shader that
    /// declares the uniform. They receive the same overrides, so that the shadow matches its caster.
    std::vector<UniformOverrides*> findShadowDrawOverrides(Preset& preset) const;
    void storeOverride(Preset& preset, const NumberList& numbers) const;
    void eraseOverride(Preset& preset) const;
    /// Returns false if no light can represent `newValue`, such as a color's alpha or an inverse radius of 0.
    bool setLight(Lights& lights, const ResolvedUniform& oldValue, const NumberList& newValue) const;
    Lights restoreDefaultLight(Lights lights) const;

    InspectorModel* m_inspectorModel;
    std::shared_ptr<const glsl::Uniform> m_declaration;
    std::optional<int> m_elementIndex;
};

/// Sets the explicit binding of the uniform or attribute `name`. An empty `bindingName` removes it.
void setExplicitBinding(Preset& preset, int drawIndex, const QString& name, const QString& bindingName);
/// Resets every uniform of `inspectorModel` in one undo step. Keeps textures and bindings.
void resetAllValues(InspectorModel& inspectorModel);

} // namespace lampwork
