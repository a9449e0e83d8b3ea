// A decoder that dies as a crash in native code would.
process.kill(process.pid, "SIGKILL");
