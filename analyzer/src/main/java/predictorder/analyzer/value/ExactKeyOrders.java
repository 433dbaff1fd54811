package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;

/** The built-in objects whose keys are defined in the engine's own order, as a recorded test has to show. */
public final class ExactKeyOrders {
    private final List<JsObject> objects = new ArrayList<>();

    private ExactKeyOrders() {}

    public static void declare(Realm realm, JsObject object) {
        realm.part(ExactKeyOrders.class, unused -> new ExactKeyOrders()).objects.add(object);
    }

    public static boolean include(Realm realm, JsObject object) {
        ExactKeyOrders declared = realm.findPart(ExactKeyOrders.class);
        return declared != null && declared.objects.contains(object);
    }
}
