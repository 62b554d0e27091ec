#pragma once

#include "core/ipc/Request.h"

#include <epoxy/gl.h>

namespace lampwork::gl {

/// The subroutine uniforms of a linked program. OpenGL forgets their values whenever a program is made current.
class ProgramSubroutines {
public:
    void queryStage(GLuint program, Stage stage, GLenum shaderType);
    /// Requires the program to be in use. A uniform without a valid selection gets a compatible function.
    void applySelections(std::span<const SubroutineSelection> selections) const;

private:
    struct StageSubroutines {
        GLuint program;
        Stage stage;
        GLenum shaderType;
        std::vector<std::vector<GLint>> compatibleFunctions; ///< By uniform location.
    };

    std::vector<StageSubroutines> m_stages; ///< Those that have subroutine uniforms.
};

} // namespace lampwork::gl
