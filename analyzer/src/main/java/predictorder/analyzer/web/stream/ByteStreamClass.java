package predictorder.analyzer.web.stream;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;

/** A class of the byte streams, which have no model. Code may still test for it. */
final class ByteStreamClass extends WebClass {
    private final String api;
    private final String memberNames;

    ByteStreamClass(Realm realm, String name, int arity, String memberNames) {
        super(realm, name, arity, null);
        this.api = name;
        this.memberNames = memberNames;
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported(api);
    }

    @Override
    protected void defineMembers(Members members) {
        members.unmodelled(api + ".", memberNames);
    }
}
