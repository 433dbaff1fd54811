package predictorder.javascript.machine;

import java.io.IOException;
import java.io.OutputStream;
import org.teavm.jso.typedarrays.Int8Array;

/** Writes to the machine's standard output or standard error. */
public final class DescriptorOutput extends OutputStream {
    private final int descriptor;

    public DescriptorOutput(int descriptor) {
        this.descriptor = descriptor;
    }

    @Override
    public void write(int unit) throws IOException {
        write(new byte[] {(byte) unit}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Int8Array view = new Int8Array(Int8Array.fromJavaArray(bytes).getBuffer(), offset, length);
        String failure = Machines.current().write(descriptor, view);
        if (failure != null) {
            throw new IOException(failure);
        }
    }
}
