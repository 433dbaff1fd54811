package predictorder.analyzer.web.idl;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** A class of which no instance can be made. Code may still ask whether it exists, and whether a value is one. */
public final class UnmodelledClass extends NativeClass {
    private final String api;
    private final String statics;

    /** The statics are the names of its static members, with spaces between. */
    public UnmodelledClass(Realm realm, String name, String statics) {
        super(realm, name, 0, null);
        this.api = name;
        this.statics = statics;
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported(api);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    @Override
    protected void definePrototype(Members members) {
        throw Stop.unsupported(api + ".prototype");
    }

    @Override
    protected void defineStatics(Members members) {
        if (!statics.isEmpty()) {
            members.unmodelled(api + ".", statics);
        }
    }
}
