#include "core/glsl/transforms/CompatibilityTable.h"

#include <unordered_map>

namespace lampwork::glsl {
namespace {

using ReplacementMap = std::unordered_map<std::string_view, std::string_view>;

std::string_view findReplacement(const ReplacementMap& replacements, std::string_view name)
{
    const auto found = replacements.find(name);
    return found == replacements.end() ? std::string_view() : found->second;
}

} // namespace

std::string_view findReplacementExpression(std::string_view name)
{
    constexpr std::string_view defaultAttribute = "vec4(0, 0, 0, 1)";
    static const ReplacementMap expressions{
        {"gl_FragColor", "lw_FragColor"},
        {"gl_FragData", "lw_FragData"},
        {"gl_FragDepthEXT", "gl_FragDepth"},
        {"gl_BackColor", "lw_unusedOutput"},
        {"gl_BackSecondaryColor", "lw_unusedOutput"},
        {"gl_ClipVertex", "lw_unusedOutput"},

        {"gl_Vertex", "a_position"},
        {"gl_Normal", "a_normal"},
        {"gl_Color", "a_color"},
        {"gl_MultiTexCoord0", "a_texcoord"},
        {"gl_MultiTexCoord1", "a_texcoord"},
        {"gl_MultiTexCoord2", defaultAttribute},
        {"gl_MultiTexCoord3", defaultAttribute},
        {"gl_MultiTexCoord4", defaultAttribute},
        {"gl_MultiTexCoord5", defaultAttribute},
        {"gl_MultiTexCoord6", defaultAttribute},
        {"gl_MultiTexCoord7", defaultAttribute},
        {"gl_SecondaryColor", defaultAttribute},
        {"gl_FogCoord", "0.0"},
        {"ftransform", "u_modelViewProjectionMatrix * a_position"},

        {"gl_ModelViewMatrix", "modelViewMatrix"},
        {"gl_ModelViewMatrixInverse", "inverse(modelViewMatrix)"},
        {"gl_ModelViewMatrixTranspose", "transpose(modelViewMatrix)"},
        {"gl_ModelViewMatrixInverseTranspose", "transpose(inverse(modelViewMatrix))"},
        {"gl_ProjectionMatrix", "projectionMatrix"},
        {"gl_ProjectionMatrixInverse", "inverse(projectionMatrix)"},
        {"gl_ProjectionMatrixTranspose", "transpose(projectionMatrix)"},
        {"gl_ProjectionMatrixInverseTranspose", "transpose(inverse(projectionMatrix))"},
        {"gl_ModelViewProjectionMatrix", "u_modelViewProjectionMatrix"},
        {"gl_ModelViewProjectionMatrixInverse", "inverse(u_modelViewProjectionMatrix)"},
        {"gl_ModelViewProjectionMatrixTranspose", "transpose(u_modelViewProjectionMatrix)"},
        {"gl_ModelViewProjectionMatrixInverseTranspose", "transpose(inverse(u_modelViewProjectionMatrix))"},
        {"gl_NormalMatrix", "normalMatrix"},
        {"gl_NormalScale", "(1.0 / length(normalMatrix[2]))"},
        {"gl_TextureMatrix", "mat4(1)"},
        {"gl_TextureMatrixInverse", "mat4(1)"},
        {"gl_TextureMatrixTranspose", "mat4(1)"},
        {"gl_TextureMatrixInverseTranspose", "mat4(1)"},

        {"gl_ClipPlane", "vec4(0)"},
        {"gl_TextureEnvColor", "vec4(0)"},
        {"gl_EyePlaneS", "vec4(1, 0, 0, 0)"},
        {"gl_EyePlaneT", "vec4(0, 1, 0, 0)"},
        {"gl_EyePlaneR", "vec4(0)"},
        {"gl_EyePlaneQ", "vec4(0)"},
        {"gl_ObjectPlaneS", "vec4(1, 0, 0, 0)"},
        {"gl_ObjectPlaneT", "vec4(0, 1, 0, 0)"},
        {"gl_ObjectPlaneR", "vec4(0)"},
        {"gl_ObjectPlaneQ", "vec4(0)"},
        {"gl_Fog", "lw_FogParameters(vec4(0), 1.0, 0.0, 1.0, 1.0)"},
        {"gl_Point", "lw_PointParameters(1.0, 0.0, 255.0, 1.0, 1.0, 0.0, 0.0)"},

        // The material and the first light are not the defaults, so that a lit shader shows the scene's light.
        {"gl_FrontMaterial", "lw_MaterialParameters(vec4(0, 0, 0, 1), vec4(0.8, 0.8, 0.8, 1), "
                             "vec4(0.8, 0.8, 0.8, 1), vec4(0.5, 0.5, 0.5, 1), 32.0)"},
        {"gl_BackMaterial", "lw_FrontMaterial()"},
        {"gl_LightSource",
         "lw_LightSourceParameters(vec4(0, 0, 0, 1), vec4(i == 0 ? u_lightColor : vec3(0), 1), "
         "vec4(i == 0 ? u_lightColor : vec3(0), 1), viewMatrix * vec4(u_light, 1), "
         "vec4(normalize(normalize((viewMatrix * vec4(u_light, 1)).xyz) + vec3(0, 0, 1)), 0), vec3(0, 0, -1), "
         "0.0, 180.0, -1.0, 1.0, 0.0, 0.0)"},
        {"gl_LightModel", "lw_LightModelParameters(vec4(ambientLightColor, 1))"},
        {"gl_FrontLightModelProduct",
         "lw_LightModelProducts(lw_LightModel().ambient * lw_FrontMaterial().ambient)"},
        {"gl_BackLightModelProduct", "lw_FrontLightModelProduct()"},
        {"gl_FrontLightProduct",
         "lw_LightProducts(vec4(0, 0, 0, 1), lw_LightSource(i).diffuse * lw_FrontMaterial().diffuse, "
         "lw_LightSource(i).specular * lw_FrontMaterial().specular)"},
        {"gl_BackLightProduct", "lw_FrontLightProduct(i)"},
    };
    return findReplacement(expressions, name);
}

std::string_view findReplacementDeclaration(std::string_view name)
{
    static const ReplacementMap declarations{
        {"lw_FragColor", "out vec4 lw_FragColor;"},
        {"lw_FragData", "out vec4 lw_FragData[4];"},
        {"lw_unusedOutput", "vec4 lw_unusedOutput;"},
        {"a_position", "in vec4 a_position;"},
        {"a_normal", "in vec3 a_normal;"},
        {"a_texcoord", "in vec4 a_texcoord;"},
        {"a_color", "in vec4 a_color;"},
        {"u_modelViewProjectionMatrix", "uniform mat4 u_modelViewProjectionMatrix;"},
        {"modelViewMatrix", "uniform mat4 modelViewMatrix;"},
        {"projectionMatrix", "uniform mat4 projectionMatrix;"},
        {"viewMatrix", "uniform mat4 viewMatrix;"},
        {"normalMatrix", "uniform mat3 normalMatrix;"},
        {"u_light", "uniform vec3 u_light;"},
        {"u_lightColor", "uniform vec3 u_lightColor;"},
        {"ambientLightColor", "uniform vec3 ambientLightColor;"},
    };
    return findReplacement(declarations, name);
}

} // namespace lampwork::glsl
