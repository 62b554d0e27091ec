// Emits lines for a vertex's NORMALS or TANGENTS, or a point if POINTS is defined.

layout(points) in;
#ifdef POINTS
layout(points, max_vertices = 1) out;
#else
layout(line_strip, max_vertices = 6) out;
#endif

uniform mat4 modelToClip;
uniform vec3 viewPos;
uniform float lineLength; // In model space.
uniform int stride;       // One vertex in every `stride` is marked.

in SkinnedVertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    float weight;
} skinned[];

out vec4 markerColor;

void emitMarkerVertex(vec3 offset, vec4 color)
{
    gl_Position = gl_in[0].gl_Position + modelToClip * vec4(offset, 0.0);
    gl_PointSize = 5.0;
    markerColor = color;
    EmitVertex();
}

void emitLine(vec3 direction, vec3 color)
{
    // Offset along the normal, so that a curved surface does not occlude the tangent.
    vec3 surfaceOffset = skinned[0].normal * lineLength * 0.03;
    emitMarkerVertex(surfaceOffset, vec4(color, 1.0));
    emitMarkerVertex(surfaceOffset + direction * lineLength, vec4(color, 1.0));
    EndPrimitive();
}

void main()
{
    if (gl_PrimitiveIDIn % stride != 0)
        return;
    vec3 N = skinned[0].normal;
    vec4 T = skinned[0].tangent;
#ifdef POINTS
    bool facesCamera = dot(N, viewPos - skinned[0].position) > 0.0;
    emitMarkerVertex(vec3(0.0), vec4(0.91, 0.64, 0.24, facesCamera ? 1.0 : 0.25));
#endif
#ifdef NORMALS
    emitLine(N, vec3(0.35, 0.65, 1.0));
#endif
#ifdef TANGENTS
    emitLine(T.xyz * 0.7, vec3(1.0, 0.35, 0.35));
    emitLine(cross(N, T.xyz) * T.w * 0.4, vec3(0.4, 0.9, 0.35));
#endif
}
