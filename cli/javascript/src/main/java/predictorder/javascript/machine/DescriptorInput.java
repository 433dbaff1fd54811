package predictorder.javascript.machine;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.teavm.jso.typedarrays.Int8Array;

/** Reads an open file of the machine, or its standard input. */
public class DescriptorInput extends InputStream {
    private final int descriptor;

    public DescriptorInput(int descriptor) {
        this.descriptor = descriptor;
    }

    public DescriptorInput(String path) throws FileNotFoundException {
        descriptor = Machines.current().open(path);
        if (descriptor < 0) {
            throw new FileNotFoundException(path);
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Int8Array view = new Int8Array(Int8Array.fromJavaArray(bytes).getBuffer(), offset, length);
        int count = Machines.current().read(descriptor, view);
        if (count < 0) {
            throw new IOException("cannot read");
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {
        Machines.current().close(descriptor);
    }
}
