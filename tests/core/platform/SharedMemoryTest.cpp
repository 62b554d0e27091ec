#include "core/platform/SharedMemoryPool.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class SharedMemoryTest : public QObject {
    Q_OBJECT

    /// Returns a null array if `block` cannot be opened.
    static QByteArray readBlock(const SharedBlock& block)
    {
        const auto memory = SharedMemory::open(block);
        return memory ? QByteArray(reinterpret_cast<const char*>(memory->data()), block.size) : QByteArray();
    }

private slots:
    void mappingsShareTheirBytes()
    {
        const auto memory = SharedMemory::create(3);
        QCOMPARE(readBlock(memory->block()), QByteArray(3, 0));
        SharedMemory::open(memory->block())->data()[1] = 'a';
        QCOMPARE(memory->data()[1], 'a');
        QVERIFY(SharedMemory::open(SharedMemory::create(0)->block()));
    }

    void rejectsBlockThatIsFreedOrTooLarge()
    {
        auto memory = SharedMemory::create(10);
        const SharedBlock block = memory->block();
        QVERIFY(!SharedMemory::open({block.id, block.handle, 1 << 20}));
        memory.reset();
        QVERIFY(!SharedMemory::open(block));
    }

    void adoptedBlockOutlivesItsCreator()
    {
        auto original = SharedMemory::createCopy(std::array<QByteArrayView, 3>{"ab", "", "c"});
        const auto adopted = SharedMemory::adopt(original->block());
        QVERIFY(adopted->block().id != original->block().id);
        original.reset();
        QCOMPARE(readBlock(adopted->block()), "abc");
    }

    void pooledBlocksOutliveThePoolAndEachOther()
    {
        std::optional<SharedMemoryPool> pool(std::in_place);
        auto first = pool->createCopy(std::array<QByteArrayView, 1>{"first"});
        const auto second = pool->createCopy(std::array<QByteArrayView, 2>{"sec", "ond"});
        pool.reset();
        QCOMPARE(readBlock(*first), "first");
        first.reset();
        QCOMPARE(readBlock(*second), "second");
    }
};

LAMPWORK_SUITE(SharedMemoryTest)

} // namespace lampwork::test

#include "SharedMemoryTest.moc"
