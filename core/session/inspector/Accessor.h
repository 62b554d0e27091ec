#pragma once

#include "core/document/model/Document.h"

#include <QPointer>

namespace lampwork {

/// The getter and setter of a control's value. The control stores no copy: it calls `get` on every refresh.
template <class T>
struct Accessor {
    std::function<T()> get;
    std::function<void(const T&)> set;
};

/// Accesses the element of `numbers` at `index`.
Accessor<double> makeComponentAccessor(const Accessor<NumberList>& numbers, int index);
/// Accesses `count` elements of `numbers`, starting at `firstIndex` and `stride` apart.
Accessor<NumberList> makeSliceAccessor(const Accessor<NumberList>& numbers, int firstIndex, int count,
                                       int stride = 1);
/// Accesses `rotation` as Euler angles in degrees about X, Y and Z.
Accessor<NumberList> makeEulerAccessor(const Accessor<glm::quat>& rotation);

template <int Length>
NumberList toNumbers(const glm::vec<Length, float>& vector)
{
    return NumberList(&vector.x, &vector.x + Length);
}

/// Components missing from `numbers` are 0.
template <int Length>
glm::vec<Length, float> toVector(const NumberList& numbers)
{
    glm::vec<Length, float> vector(0);
    for (int i = 0; i < std::min(Length, int(numbers.size())); ++i)
        vector[i] = float(numbers[i]);
    return vector;
}

template <int Length>
Accessor<NumberList> toNumbers(const Accessor<glm::vec<Length, float>>& vector)
{
    return {[vector] { return toNumbers(vector.get()); },
            [vector](const NumberList& numbers) { vector.set(toVector<Length>(numbers)); }};
}

/// Converts between numeric or enum types.
template <class To, class From>
Accessor<To> castAccessor(const Accessor<From>& accessor)
{
    return {[accessor] { return To(accessor.get()); }, [accessor](const To& value) { accessor.set(From(value)); }};
}

/// Merges the document changes made during its lifetime into one undo step.
class ScopedUndoGroup {
public:
    explicit ScopedUndoGroup(Document& document) : m_document(&document) { document.beginGesture(); }
    ~ScopedUndoGroup();
    Q_DISABLE_COPY_MOVE(ScopedUndoGroup)

private:
    QPointer<Document> m_document;
};

} // namespace lampwork
