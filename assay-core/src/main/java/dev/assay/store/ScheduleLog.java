package dev.assay.store;

/** When each schedule last ran. PLACEHOLDER(server) */
public interface ScheduleLog {}
