constant int in_header = missing_there;
