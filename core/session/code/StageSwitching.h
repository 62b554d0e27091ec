#pragma once

#include "core/session/code/TabId.h"

namespace lampwork {

/// Returns the initial text of a stage that has no source yet.
using StageTemplateProvider = std::function<QByteArray(Stage)>;

/// The callbacks that pages need from outside the editor.
struct PageServices {
    StageTemplateProvider getStageTemplate = [](Stage) { return QByteArray(); };
    /// Returns a uniform's value as text, or an empty string if the uniform is unknown.
    std::function<QString(const QString& uniformName)> getUniformValueText = [](const QString&) {
        return QString();
    };
};

/// Returns true for an optional stage, and for a required stage that `draw` does not use.
bool canToggleStage(const DrawConfig& draw, Stage stage);
/// Enables or disables `stage`, and the tessellation stage that must change with it, as one undo step.
void applyStageEnabled(Document& document, Stage stage, bool isEnabled,
                       const StageTemplateProvider& getStageTemplate);
/// Applies `edit` to the source `id`. If that pastes a fragment shader of another host, the same undo step makes a
/// `mainImage` shader full-screen, or adds the draw calls for a glslViewer shader's buffers.
void applyUserEdit(Document& document, SourceId id, const TextEdit& edit);
/// Adds `templateText` as the source of `stage` and applies `edit` to it, as one undo step.
void editStageTemplate(Document& document, Stage stage, const QByteArray& templateText, const TextEdit& edit);

} // namespace lampwork
