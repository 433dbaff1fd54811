package predictorder.analyzer.node.loop;

import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Value;

/** A class whose objects only Node makes, and whose internal fields are not modelled. */
abstract class HandleClass extends CoreClass {
    final NodeLoop loop;
    private final String name;

    HandleClass(NodeLoop loop, String name) {
        super(loop.realm(), name, 2, null);
        this.loop = loop;
        this.name = name;
    }

    @Override
    protected final Value construct(Call call) {
        throw Stop.unsupported("new " + name);
    }

    @Override
    protected void definePrototype(Members members) {
        Value shown = realm.text(name + " { " + Marks.unknown("internal fields") + " }");
        members.method(realm.symbolFor("nodejs.util.inspect.custom"), 0, call -> shown);
    }
}
