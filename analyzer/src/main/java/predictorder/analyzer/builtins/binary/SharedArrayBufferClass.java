package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * https://tc39.es/ecma262/#sec-sharedarraybuffer-objects, as far as code uses it to tell what a value is. Making one
 * stops the run, so every receiver is of another class.
 */
public final class SharedArrayBufferClass extends BuiltinClass {
    public SharedArrayBufferClass(Realm realm) {
        super(realm, "SharedArrayBuffer", 1);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.getter("byteLength", this::refuse);
        members.method("slice", 2, this::refuse);
        if (realm.has(LibraryChange.RESIZABLE_BUFFERS)) {
            members.getter("maxByteLength", this::refuse);
            members.getter("growable", this::refuse);
            members.method("grow", 1, this::refuse);
        }
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        defineSpecies(members);
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported(className);
    }

    private Value refuse(Call call) {
        throw incompatibleReceiver(call);
    }
}
