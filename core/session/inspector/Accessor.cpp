#include "core/session/inspector/Accessor.h"

namespace lampwork {
namespace {

/// Applies the rotations in Z, X, Y order, as a turntable does.
glm::quat convertEulerToQuaternion(const NumberList& degrees)
{
    const glm::vec3 angles = glm::radians(toVector<3>(degrees));
    return glm::angleAxis(angles.y, glm::vec3(0, 1, 0)) * glm::angleAxis(angles.x, glm::vec3(1, 0, 0)) *
           glm::angleAxis(angles.z, glm::vec3(0, 0, 1));
}

NumberList convertQuaternionToEuler(const glm::quat& rotation)
{
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double cosPitch = std::hypot(axes[2].x, axes[2].z);
    const bool isGimbalLocked = cosPitch < 1e-5; // The Y and Z rotations then share an axis.
    NumberList angles{std::atan2(-axes[2].y, cosPitch),
                      isGimbalLocked ? std::atan2(-axes[0].z, axes[0].x) : std::atan2(axes[2].x, axes[2].z),
                      isGimbalLocked ? 0 : std::atan2(axes[0].y, axes[1].y)};
    for (double& angle : angles)
        angle = std::round(glm::degrees(angle) * 1000) / 1000;
    return angles;
}

} // namespace

Accessor<double> makeComponentAccessor(const Accessor<NumberList>& numbers, int index)
{
    const Accessor<NumberList> slice = makeSliceAccessor(numbers, index, 1);
    return {[slice] { return slice.get()[0]; }, [slice](double value) { slice.set({value}); }};
}

Accessor<NumberList> makeSliceAccessor(const Accessor<NumberList>& numbers, int firstIndex, int count, int stride)
{
    return {[=] {
                const NumberList components = numbers.get();
                NumberList slice;
                for (int i = 0; i < count; ++i)
                    slice.push_back(components[firstIndex + i * stride]);
                return slice;
            },
            [=](const NumberList& slice) {
                NumberList components = numbers.get();
                for (int i = 0; i < count; ++i)
                    components[firstIndex + i * stride] = slice[i];
                numbers.set(components);
            }};
}

Accessor<NumberList> makeEulerAccessor(const Accessor<glm::quat>& rotation)
{
    // Euler angles are not unique, so return the entered angles while they still match `rotation`.
    const auto enteredAngles = std::make_shared<NumberList>(3, 0);
    return {[=] {
                return convertEulerToQuaternion(*enteredAngles) == rotation.get()
                           ? *enteredAngles
                           : convertQuaternionToEuler(rotation.get());
            },
            [=](const NumberList& degrees) {
                *enteredAngles = degrees;
                rotation.set(convertEulerToQuaternion(degrees));
            }};
}

ScopedUndoGroup::~ScopedUndoGroup()
{
    if (m_document)
        m_document->endGesture();
}

} // namespace lampwork
