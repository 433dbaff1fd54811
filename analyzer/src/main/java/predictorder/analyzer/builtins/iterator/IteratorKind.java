package predictorder.analyzer.builtins.iterator;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;

/** The prototype of one kind of the library's iterators, such as "Array Iterator". */
final class IteratorKind extends Namespace {
    /** The tag of the iterators that {@code Iterator.from} wraps, which the program does not see. */
    static final String WRAPPER = "";

    static final String HELPER = "Iterator Helper";

    private final String tag;
    final NativeFunction next;

    IteratorKind(Realm realm, String tag) {
        super(realm, realm.prototype(Intrinsic.ITERATOR));
        this.tag = tag;
        this.next = new NativeFunction(realm, "next", 0, call -> receiver(call).nextResult()).declareIsolated();
    }

    @Override
    protected void defineMembers(Members members) {
        members.value("next", next);
        if (tag.equals(HELPER) || tag.equals(WRAPPER)) {
            members.method("return", 0, call -> receiver(call).returnResult());
        }
        if (!tag.equals(WRAPPER)) {
            members.toStringTag(tag);
        }
    }

    private BuiltinIterator receiver(Call call) {
        if (call.self() instanceof BuiltinIterator iterator && iterator.kind == this) {
            return iterator;
        }
        throw Thrown.typeError("Method " + tag + ".prototype." + call.name() + " called on incompatible receiver "
                + Arguments.known(call.self()).describe());
    }
}
