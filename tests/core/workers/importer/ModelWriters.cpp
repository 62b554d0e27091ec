#include "tests/core/workers/importer/ModelWriters.h"

#include "tests/core/workers/importer/GltfWriter.h"

namespace lampwork::test {
namespace {

template <class Vector>
QByteArray formatComponents(const Vector& vector, char separator = ' ')
{
    QByteArrayList numbers;
    for (int i = 0; i < Vector::length(); ++i)
        numbers.append(QByteArray::number(vector[i], 'g', 9));
    return numbers.join(separator);
}

template <class T>
QByteArray toRawBytes(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::vector<glm::uvec3> getTriangles(const Mesh& mesh)
{
    std::vector<glm::uvec3> triangles;
    for (size_t i = 0; i < mesh.indices.size(); i += 3)
        triangles.emplace_back(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]);
    return triangles;
}

/// One attribute as text, for the formats that store each attribute in a separate array.
struct AttributeColumn {
    int componentCount;
    QByteArrayList rows;
};

struct AttributeColumns {
    explicit AttributeColumns(const Mesh& mesh, char separator)
    {
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            positions.rows += formatComponents(glm::vec3(mesh.positions[i]), separator);
            if (!mesh.normals.empty())
                normals.rows += formatComponents(mesh.normals[i], separator);
            if (!mesh.uvs.empty())
                uvs.rows += formatComponents(mesh.uvs[i], separator);
            if (!mesh.tangents.empty()) {
                const glm::vec3 tangent = mesh.tangents[i];
                tangents.rows += formatComponents(tangent, separator);
                bitangents.rows +=
                    formatComponents(glm::cross(mesh.normals[i], tangent) * mesh.tangents[i].w, separator);
            }
        }
    }

    AttributeColumn positions{3}, normals{3}, uvs{2}, tangents{3}, bitangents{3};
};

QByteArray serializeObj(const Mesh& mesh)
{
    const AttributeColumns columns(mesh, ' ');
    QByteArray text;
    for (const auto& [tag, column] :
         {std::pair{"v ", columns.positions}, {"vn ", columns.normals}, {"vt ", columns.uvs}}) {
        for (const QByteArray& row : column.rows)
            text += tag + row + '\n';
    }
    for (const glm::uvec3& triangle : getTriangles(mesh)) {
        text += 'f';
        for (int corner = 0; corner < 3; ++corner) {
            const QByteArray index = QByteArray::number(triangle[corner] + 1);
            text += ' ' + index;
            if (!mesh.uvs.empty())
                text += '/' + index;
            if (!mesh.normals.empty())
                text += (mesh.uvs.empty() ? "//" : "/") + index;
        }
        text += '\n';
    }
    return text;
}

QByteArray serializePly(const Mesh& mesh, bool isBinary)
{
    QByteArray file = QByteArray("ply\nformat ") + (isBinary ? "binary_little_endian" : "ascii") +
                      " 1.0\nelement vertex " + QByteArray::number(qsizetype(mesh.positions.size())) + '\n';
    const QByteArray names =
        QByteArray("x y z") + (mesh.normals.empty() ? "" : " nx ny nz") + (mesh.uvs.empty() ? "" : " s t");
    for (const QByteArray& name : names.split(' '))
        file += "property float " + name + '\n';
    file += "element face " + QByteArray::number(qsizetype(mesh.indices.size() / 3)) +
            "\nproperty list uchar int vertex_indices\nend_header\n";
    const auto appendVector = [&](const auto& vector) {
        file += isBinary ? toRawBytes(vector) : formatComponents(vector) + ' ';
    };
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        appendVector(glm::vec3(mesh.positions[i]));
        if (!mesh.normals.empty())
            appendVector(mesh.normals[i]);
        if (!mesh.uvs.empty())
            appendVector(mesh.uvs[i]);
        file += isBinary ? "" : "\n";
    }
    for (const glm::uvec3& triangle : getTriangles(mesh))
        file += isBinary ? '\3' + toRawBytes(triangle) : "3 " + formatComponents(triangle) + '\n';
    return file;
}

QByteArray serializeStl(const Mesh& mesh, bool isBinary)
{
    QByteArray file =
        isBinary ? QByteArray("solid, but binary").leftJustified(80) + toRawBytes(quint32(mesh.indices.size() / 3))
                 : QByteArray("solid part\n");
    for (const glm::uvec3& triangle : getTriangles(mesh)) {
        const glm::vec3 normal = mesh.normals.empty() ? glm::vec3(0) : mesh.normals[triangle.x];
        file += isBinary ? toRawBytes(normal) : "facet normal " + formatComponents(normal) + "\nouter loop\n";
        for (int corner = 0; corner < 3; ++corner) {
            const glm::vec3 position = mesh.positions[triangle[corner]];
            file += isBinary ? toRawBytes(position) : "vertex " + formatComponents(position) + '\n';
        }
        file += isBinary ? toRawBytes(quint16()) : "endloop\nendfacet\n";
    }
    return isBinary ? file : file + "endsolid part\n";
}

QByteArray serializeDae(const Mesh& mesh)
{
    const AttributeColumns columns(mesh, ' ');
    QString sources, inputs;
    const auto addSource = [&](const QString& semantic, const AttributeColumn& column) {
        if (column.rows.isEmpty())
            return;
        QString parameters;
        for (const QChar name : QString(column.componentCount == 2 ? "ST" : "XYZ"))
            parameters += QString("<param name='%1' type='float'/>").arg(name);
        sources +=
            QString("<source id='%1'><float_array id='%1-array' count='%2'>%3</float_array><technique_common>"
                    "<accessor source='#%1-array' count='%4' stride='%5'>%6</accessor></technique_common></source>")
                .arg(semantic, QString::number(column.rows.size() * column.componentCount), column.rows.join(' '),
                     QString::number(column.rows.size()), QString::number(column.componentCount), parameters);
        if (semantic != "POSITION")
            inputs += QString("<input semantic='%1' source='#%1' offset='0'/>").arg(semantic);
    };
    addSource("POSITION", columns.positions);
    addSource("NORMAL", columns.normals);
    addSource("TEXCOORD", columns.uvs);
    addSource("TEXTANGENT", columns.tangents);
    addSource("TEXBINORMAL", columns.bitangents);
    QByteArrayList corners;
    for (const glm::uvec3& triangle : getTriangles(mesh))
        corners += formatComponents(triangle);
    return QString(
               "<?xml version='1.0'?><COLLADA version='1.4.1'><library_geometries><geometry id='shape'><mesh>%1"
               "<vertices id='points'><input semantic='POSITION' source='#POSITION'/></vertices>"
               "<triangles count='%2'><input semantic='VERTEX' source='#points' offset='0'/>%3<p>%4</p></triangles>"
               "</mesh></geometry></library_geometries><library_visual_scenes><visual_scene id='all'>"
               "<node id='part'><instance_geometry url='#shape'/></node></visual_scene></library_visual_scenes>"
               "<scene><instance_visual_scene url='#all'/></scene></COLLADA>")
        .arg(sources, QString::number(corners.size()), inputs, corners.join(' '))
        .toUtf8();
}

QByteArray serializeFbx(const Mesh& mesh)
{
    const auto formatArray = [](const QByteArray& name, const AttributeColumn& column) -> QByteArray {
        return name + ": *" + QByteArray::number(column.rows.size() * column.componentCount) +
               " {\na: " + column.rows.join(',') + "\n}\n";
    };
    const AttributeColumns columns(mesh, ',');
    QByteArray elements, layer;
    const auto addElement = [&](const QByteArray& kind, const QByteArray& name, const AttributeColumn& column) {
        if (column.rows.isEmpty())
            return;
        elements += "LayerElement" + kind + ": 0 {\nMappingInformationType: \"ByVertice\"\n" +
                    "ReferenceInformationType: \"Direct\"\n" + formatArray(name, column) + "}\n";
        layer += "LayerElement: {\nType: \"LayerElement" + kind + "\"\nTypedIndex: 0\n}\n";
    };
    addElement("Normal", "Normals", columns.normals);
    addElement("UV", "UV", columns.uvs);
    addElement("Tangent", "Tangents", columns.tangents);
    addElement("Binormal", "Binormals", columns.bitangents);
    AttributeColumn corners{3};
    for (const glm::ivec3 triangle : getTriangles(mesh))
        corners.rows += formatComponents(glm::ivec3(triangle.x, triangle.y, ~triangle.z), ',');
    return "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\nGeometry: 1, \"Geometry::shape\", \"Mesh\" "
           "{\n" +
           formatArray("Vertices", columns.positions) + formatArray("PolygonVertexIndex", corners) + elements +
           "Layer: 0 {\n" + layer + "}\n}\nModel: 2, \"Model::part\", \"Mesh\" {\nVersion: 232\n}\n}\n" +
           "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n";
}

} // namespace

QStringList getModelFileNames()
{
    return {"model.obj", "model.gltf", "model.glb", "model.fbx", "model.dae",
            "text.ply",  "binary.ply", "text.stl",  "binary.stl"};
}

QByteArray serializeModel(const QString& name, const Mesh& mesh)
{
    const QFileInfo file(name);
    const QString suffix = file.suffix().toLower();
    if (suffix == "ply" || suffix == "stl")
        return (suffix == "ply" ? serializePly : serializeStl)(mesh, file.baseName() == "binary");
    if (suffix == "gltf" || suffix == "glb")
        return suffix == "glb" ? GltfWriter(mesh).toGlb() : GltfWriter(mesh).toGltf();
    return suffix == "obj" ? serializeObj(mesh) : suffix == "dae" ? serializeDae(mesh) : serializeFbx(mesh);
}

} // namespace lampwork::test
